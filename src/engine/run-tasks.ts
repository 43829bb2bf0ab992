import pLimit from "p-limit";
import type { Model } from "../models/chat.ts";
import type { TaskResult } from "../trace/events.ts";
import type { Interpreters, Job } from "./interpreter.ts";
import { TaskSession } from "./session.ts";
import { SharedInterpreter } from "./shared-interpreter.ts";
import type { Task } from "./task.ts";
import { verdict } from "./verdict.ts";

const TASKS_AT_ONCE = 16;
const MAX_HANGS = 3;
const MAX_ANSWER_CHARACTERS = 1_000_000;

const SKIPPED = "Not run: the harness was stuck in an endless loop or a long sleep";

export interface Progress {
  /** Waiting for Python to start, or running the tasks. */
  phase: "python" | "tasks";
  done: number;
  total: number;
}

export interface RunOptions {
  tasks: readonly Task[];
  source: string;
  model: Model;
  interpreters: Interpreters;
  /** After this many tasks have hung, the unfinished ones fail on time without running. */
  maxHangs?: number;
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}

interface Half {
  session: TaskSession;
  answer: string | null;
  skipped?: true;
}

function jobFor(task: Task, source: string, session: 1 | 2): Job {
  if (task.judged) return { driver: "evaluator", source, input: task.judged.trajectory };
  const notes = session === 1 ? task.memory?.notes : undefined;
  const input = {
    question: notes ?? task.question,
    session,
    budget: task.budget,
    needsAnswer: notes === undefined,
  };
  return { driver: "task", source, input };
}

/** Runs one file on every task, from clean Python state. Rejects, with no results, if the model fails or on abort. */
export async function runTasks(options: RunOptions): Promise<TaskResult[]> {
  const { tasks, source, model, interpreters, maxHangs = MAX_HANGS, onProgress } = options;
  const finished = new AbortController();
  const signal = AbortSignal.any([finished.signal, ...(options.signal ? [options.signal] : [])]);
  const limit = pLimit(TASKS_AT_ONCE);
  const halves = tasks.length + tasks.filter((task) => task.memory).length;
  let halvesDone = 0;
  const hung: number[] = [];

  const report = (phase: Progress["phase"]) =>
    onProgress?.({ phase, done: Math.floor((halvesDone / halves) * tasks.length), total: tasks.length });

  async function runHalf(python: SharedInterpreter, task: Task, first?: Half): Promise<Half> {
    const number = first ? 2 : 1;
    const session = first?.session.secondSession() ?? new TaskSession(task, model, signal);
    if (hung.length >= maxHangs) {
      session.halt("time", `${SKIPPED} on task ${hung.join(", ")}.`);
      return { session, answer: null, skipped: true };
    }
    if (task.memory) {
      session.trace.push({
        type: "session",
        session: number,
        question: first ? task.question : task.memory.notes,
      });
    }
    const ending = await python.run(jobFor(task, source, number), session);
    if (ending.type === "interrupted") return runHalf(python, task, first);
    if (ending.type === "hung") hung.push(tasks.indexOf(task) + 1);
    const answer = ending.type === "returned" ? String(ending.value).slice(-MAX_ANSWER_CHARACTERS) : null;
    const counts = answer !== null && (first || !task.memory);
    if (counts) session.trace.push({ type: "answer", text: answer });
    session.end(ending);
    return { session, answer: counts ? answer : null };
  }

  async function counted(half: Promise<Half> | Half): Promise<Half> {
    const result = await half;
    halvesDone++;
    report("tasks");
    return result;
  }

  try {
    report("python");
    const python = new SharedInterpreter(interpreters, signal);
    await python.ready();
    report("tasks");
    const firsts = await limit.map(tasks, async (task) => ({
      task,
      first: await counted(runHalf(python, task)),
    }));
    python.close();

    // A new interpreter, so that nothing but `memory` reaches the second sessions.
    const later = new SharedInterpreter(interpreters, signal);
    return await limit.map(firsts, async ({ task, first }) => {
      const last = task.memory
        ? await counted(first.session.failure ? first : runHalf(later, task, first))
        : first;
      return { ...verdict(task, last.session, last.answer), ...(last.skipped && { skipped: true }) };
    });
  } finally {
    limit.clearQueue();
    finished.abort();
  }
}
