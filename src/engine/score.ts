import type { FailureKind, TaskResult } from "../trace/events.ts";

/** The outcome of a Run or a Submit. */
export interface Score {
  problem: string;
  model: string;
  /** The repository's id. */
  repository: string;
  seed: number;
  hidden: boolean;
  passed: number;
  total: number;
  /** Passes that clear the bar; for visible tasks, all of them. */
  needed: number;
  solved: boolean;
  failures: Partial<Record<FailureKind, number>>;
  /** Tasks that were never started because earlier ones hung. They count as `time` failures. */
  skipped: number;
  /** Summed over the tasks. */
  steps: number;
  tokens: number;
  /** Only for visible tasks. */
  tasks?: TaskResult[];
}

export function passesNeeded(total: number, bar: number): number {
  // 0.85 * 20 must be 17, whatever the last binary digit says.
  return Math.ceil(total * bar - 1e-9);
}

export function tally(
  results: readonly TaskResult[],
): Pick<Score, "passed" | "failures" | "steps" | "tokens"> {
  const sum = { passed: 0, failures: {} as Score["failures"], steps: 0, tokens: 0 };
  for (const { failure, steps, tokens } of results) {
    if (failure) sum.failures[failure.kind] = (sum.failures[failure.kind] ?? 0) + 1;
    else sum.passed++;
    sum.steps += steps;
    sum.tokens += tokens;
  }
  return sum;
}
