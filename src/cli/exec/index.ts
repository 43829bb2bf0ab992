/** `--exec`: any program in the place of the learner's Python file. */
import { availableParallelism } from "node:os";
import type { Interpreter, Interpreters } from "../../engine/interpreter.ts";
import type { RunOptions } from "../../engine/run-tasks.ts";
import { RUN, type TaskInput } from "../../engine/stages.ts";
import type { Problem, TaskDraw } from "../../engine/task.ts";
import { type CommandTask, runCommand } from "./run-command.ts";

/** Throws if the problem needs more of a harness than a model and tools. */
async function requireModelAndTools(
  problem: Problem,
  draw: TaskDraw,
  interpreters: Interpreters,
): Promise<void> {
  const opened = new AbortController();
  const [task] = await problem.drawTasks({ ...draw, hidden: false });
  if (!task) return;
  const { world } = await task.open({ interpreters, signal: opened.signal });
  opened.abort();
  const service = ["memory", "user"].find((name) => name in world.services);
  const needs = service
    ? `\`${service}\`, which only Python's \`harness\` has`
    : "an evaluator, not an agent";
  if (service || task.stages.some((stage) => stage !== RUN))
    throw new Error(
      `Problem ${problem.id} cannot be run with --exec: it needs ${needs}. Give it a Python file.`,
    );
}

/** How to run a problem's tasks so that each starts the command. A world's own Python still comes from `python`. */
export async function commandHarness(
  {
    problem,
    draw,
    ...rest
  }: { problem: Problem; draw: TaskDraw } & Pick<CommandTask, "command" | "startUpSeconds">,
  python: Interpreters,
): Promise<Pick<RunOptions, "source" | "interpreters" | "tasksAtOnce" | "maxTurnSeconds">> {
  await requireModelAndTools(problem, draw, python);
  const given = { ...rest, problem: problem.id };

  async function take(): Promise<Interpreter> {
    const closed = new AbortController();
    return {
      alive: true,
      run: ({ input }, host) => runCommand({ ...given, ...(input as TaskInput) }, host, closed.signal),
      async load() {},
      close: () => closed.abort(),
    };
  }
  return {
    source: "",
    interpreters: { take, holding: (group) => python.holding(group) },
    tasksAtOnce: availableParallelism(),
    maxTurnSeconds: Infinity,
  };
}
