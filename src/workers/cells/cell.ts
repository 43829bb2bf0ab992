import type { Budget, TaskResult } from "../../trace/events.ts";

/** Few seconds, so that an endless loop is soon reported. */
export const CELL_BUDGET: Budget = { maxSteps: 40, maxTokens: 100_000, maxSeconds: 20 };

/** One of a problem's visible tasks, such as `07/2`. */
export type TaskName = `${string}/${number}`;

/** What a cell's code runs against. Authors write it as the file's front matter. */
export interface Setup {
  /** With tasks, `run` is called for each and graded. With none, the file is a script. */
  tasks: (TaskName | { question: string; expected: string; notes?: string })[];
  /** Lends its tools to a script or to written tasks, in place of the plain three. */
  tools?: TaskName;
  budget?: Partial<Budget>;
  /** Gives an empty `memory` of so many characters to a script, or to written tasks that have `notes`. */
  memory?: number;
}

export interface Check {
  /** The check's docstring: what must be true. */
  label: string;
  /** Checking stops at the first failure, and the rest are `waiting`. */
  state: "passed" | "failed" | "waiting";
  /** What is still wrong. */
  message?: string;
}

/** An exercise's `checks.py`, and the `solution.py` that they compare the reader's code with. */
export interface Exercise {
  checks: string;
  solution: string;
}

export interface CellRun {
  model: string;
  /** One for each task. A script gives one, with no question or answer. */
  results: TaskResult[];
  checks?: Check[];
}

/** A cell or an exercise as the build leaves it for the page. */
export interface BuiltCell {
  source: string;
  setup: Setup;
  /** What running `source` gave. An exercise shows nothing until the reader runs it. */
  shown?: CellRun;
  exercise?: Exercise;
  /** A step-through's frames. */
  walk?: Walk;
}

/** A run, statement by statement. */
export interface Walk {
  /** Every message that was ever in the variable `messages`. */
  messages: unknown[];
  /** The state after each statement: its first and last line, and `messages` as places in the list above. */
  frames: { first: number; last: number; messages: number[] }[];
}

export function allPassed({ checks }: CellRun): boolean {
  return checks?.every(({ state }) => state === "passed") ?? false;
}

/** All that a run printed. */
export function printed({ trace }: TaskResult): string {
  return trace.map((event) => (event.type === "print" ? event.text : "")).join("");
}
