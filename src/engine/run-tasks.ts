import pLimit from "p-limit";
import type { Model } from "../models/chat.ts";
import type { TaskResult } from "../trace/events.ts";
import type { Interpreters } from "./interpreter.ts";
import { Runner } from "./runner.ts";
import type { Task } from "./task.ts";
import { verdict } from "./verdict.ts";

const TASKS_AT_ONCE = 16;
/** Together, these end a Submit of a harness that hangs within a minute. */
export const MAX_TURN_SECONDS = 15;
const MAX_HANGS = 3;

const SKIPPED = "Not run: the harness was stuck in an endless loop";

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
  tasksAtOnce?: number;
  maxTurnSeconds?: number;
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}

/** Runs one file on every task, from clean Python state. Rejects, with no results, if the model fails or on abort. */
export async function runTasks(options: RunOptions): Promise<TaskResult[]> {
  const { tasks, source, model, interpreters, maxHangs = MAX_HANGS, signal, onProgress } = options;
  const runner = new Runner(interpreters, signal);
  const limit = pLimit(options.tasksAtOnce ?? TASKS_AT_ONCE);
  const hung: number[] = [];
  let done = 0;

  const report = (phase: Progress["phase"]) => onProgress?.({ phase, done, total: tasks.length });
  const reasonToSkip = () => (hung.length >= maxHangs ? `${SKIPPED} on task ${hung.join(", ")}.` : undefined);

  async function runOne(task: Task, index: number): Promise<TaskResult> {
    const tried = await runner.run(task, {
      source,
      model,
      reasonToSkip,
      onHang: () => hung.push(index + 1),
      maxTurnSeconds: options.maxTurnSeconds ?? MAX_TURN_SECONDS,
    });
    const result = await verdict(task, tried);
    done++;
    report("tasks");
    return { ...result, ...(!tried.ending && { skipped: true }) };
  }

  try {
    report("python");
    await runner.ready(source);
    report("tasks");
    return await limit.map(tasks, runOne);
  } finally {
    limit.clearQueue();
    runner.close();
  }
}
