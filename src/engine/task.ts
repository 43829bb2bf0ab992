import type { ToolSchema } from "../models/chat.ts";
import type { Repository } from "../repo/repository.ts";
import type { Detector } from "../trace/detectors/finding.ts";
import type { Budget, Fault, TaskResult, Trace } from "../trace/events.ts";

export interface ToolOutcome {
  text: string;
  fault?: Fault;
}

/** What stands behind `tools` in Python. A miss is text that starts with `ERROR:`, never an exception. */
export interface Toolbox {
  schemas: ToolSchema[];
  /** `args` is whatever the harness passed. */
  call(name: string, args: unknown): ToolOutcome | Promise<ToolOutcome>;
}

export interface Task {
  question: string;
  expected: string;
  budget: Budget;
  toolbox: Toolbox;
  /** A rule of the problem, judged once the task has ended. Returns what was broken, if anything. */
  rule?(trace: Trace): string | null;
  /** Makes it a memory task: `run` first gets `notes` as session 1, then `question` in a new interpreter. */
  memory?: { notes: string; maxCharacters: number };
  /** Makes it an evaluator's task: `evaluate(trajectory)` is called, and `expected` is `True` or `False`. */
  judged?: { trajectory: unknown; run: TaskResult; why: string };
}

export interface TaskDraw {
  repository: Repository;
  seed: number;
  hidden: boolean;
}

export interface Problem {
  /** Two digits, as in its address and its content folder. */
  id: string;
  budget: Budget;
  visibleCount: number;
  hiddenCount: number;
  /** The share of hidden tasks that must pass. */
  bar: number;
  /** Further numbers that the statement quotes. */
  figures?: Record<string, number>;
  /** Throws, with the cause, when the repository is too small for the problem. */
  /** What diagnoses its tasks: a set from `trace/detectors/sets.ts`, and any of its own. */
  detectors?: readonly Detector[];
  drawTasks(draw: TaskDraw): Task[] | Promise<Task[]>;
}

export const DEFAULT_SEED = 1;
