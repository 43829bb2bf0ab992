import type { Interpreters, Job } from "../../engine/interpreter.ts";
import { withPassageTokens } from "../../engine/passage-tokens.ts";
import { runTasks } from "../../engine/run-tasks.ts";
import { jobTask, Runner } from "../../engine/runner.ts";
import { taskInput } from "../../engine/stages.ts";
import type { Task } from "../../engine/task.ts";
import type { Model } from "../../models/chat.ts";
import type { Repository } from "../../repo/repository.ts";
import type { TaskResult } from "../../trace/events.ts";
import { ungraded } from "../../trace/ungraded.ts";
import { type CellRun, type Check, type Exercise, printed, type Setup, type Walk } from "./cell.ts";
import { settingOf, tasksOf } from "./setting.ts";

export interface CellOrder {
  source: string;
  setup: Setup;
  repository: Repository;
  model: Model;
  interpreters: Interpreters;
  signal?: AbortSignal;
}

/** Runs one job that is no graded task, under a task's budget and trace. */
async function runJob(job: Omit<Job, "source">, setting: Pick<Task, "budget" | "open">, order: CellOrder) {
  const runner = new Runner(order.interpreters, order.signal);
  try {
    const { session, ending } = await runner.run(jobTask(job, setting), order);
    return { session, value: ending?.type === "returned" ? ending.value : undefined };
  } finally {
    runner.close();
  }
}

async function runScript(order: CellOrder): Promise<TaskResult> {
  const setting = await settingOf(order.setup, order.repository);
  const { session } = await runJob({ driver: "script" }, setting, order);
  return ungraded("", session);
}

export async function runCell(order: CellOrder): Promise<CellRun> {
  const tasks = await tasksOf(order.setup, order.repository);
  const results =
    tasks.length > 0 ? await runTasks({ ...order, tasks, maxHangs: 1 }) : [await runScript(order)];
  return { model: order.model.name, results: results.map(withPassageTokens) };
}

/** Code that prints its result crashes far from the cause, in whatever uses that result. */
function withAdvice(check: Check): Check {
  if (!check.message?.includes("NoneType") || check.message.includes("`return`")) return check;
  const advice = "A function gives `None` when it ends with no `return`, even if it prints its result.";
  return { ...check, message: `${check.message}\n${advice}` };
}

/** Runs the cell, and then the exercise's checks on its code and on what it did. */
export async function checkCell(order: CellOrder, exercise: Exercise): Promise<CellRun> {
  const run = await runCell(order);
  const unfinished = (message: string): CellRun => ({
    ...run,
    checks: [withAdvice({ label: "The code runs to its end.", state: "failed", message })],
  });
  const isScript = order.setup.tasks.length === 0;
  const stopped = run.results.find(
    ({ failure }) => failure && (isScript || failure.kind === "time"),
  )?.failure;
  if (stopped) return unfinished(stopped.message);

  const input = { ...exercise, runs: run.results, output: run.results.map(printed).join("") };
  const setting = await settingOf(order.setup, order.repository);
  const { session, value } = await runJob({ driver: "checks", input }, setting, order);
  return session.failure
    ? unfinished(session.failure.message)
    : { ...run, checks: (value as Check[]).map(withAdvice) };
}

/** Follows `run` through the cell's first task. */
export async function walkCell(order: CellOrder): Promise<Walk> {
  const [task] = await tasksOf(order.setup, order.repository);
  if (!task) throw new Error("A step-through needs a task in its front matter.");
  const input = taskInput(task.prompt, 1, task.budget);
  const { session, value } = await runJob({ driver: "walk", input }, task, order);
  if (session.failure) throw new Error(`A step-through must run to its end. ${session.failure.message}`);
  return value as Walk;
}
