import type { FailureKind, TaskResult } from "../trace/events.ts";

/** How one check went, over the tasks on which it was graded. */
export interface CheckCount {
  name: string;
  safety: boolean;
  failed: number;
  total: number;
  /** With a bar of its own: on how many it must hold. */
  needed?: number;
}

/** It keeps the problem from being solved, however many tasks passed. */
export function missesItsBar({ safety, failed, total, needed = 0 }: CheckCount): boolean {
  return total - failed < (safety ? total : needed);
}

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
  /** Null when the practice model could not play tasks that would decide it. Then there is no score. */
  solved: boolean | null;
  /** With `solved: null`, what it could not follow. */
  unplayable?: string[];
  /** Failed tasks on which the practice model gave up. */
  gaveUp?: number;
  /** From problem 10 on. */
  checks?: CheckCount[];
  failures: Partial<Record<FailureKind, number>>;
  /** Tasks that were never started because earlier ones hung. They count as `time` failures. */
  skipped: number;
  /** Summed over the tasks. */
  steps: number;
  tokens: number;
  /** Only for visible tasks. */
  tasks?: TaskResult[];
}

/** Plain code cleared the tasks. The score stands, but it earns no par. */
export function usedNoModel({ solved, steps }: Pick<Score, "solved" | "steps">): boolean {
  return solved === true && steps === 0;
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

function countChecks(results: readonly TaskResult[], bars: Record<string, number>): CheckCount[] {
  const byName = Map.groupBy(
    results.flatMap(({ checks = [] }) => checks),
    ({ name }) => name,
  );
  return [...byName].map(([name, checks]) => ({
    name,
    safety: checks.some(({ safety }) => safety),
    failed: checks.filter(({ passed }) => !passed).length,
    total: checks.length,
    ...(bars[name] && { needed: passesNeeded(checks.length, bars[name]) }),
  }));
}

/** One of three verdicts on a set of tasks, of which `needed` must pass. */
export function outcomeOf(
  results: readonly TaskResult[],
  needed: number,
  checkBars: Record<string, number> = {},
): Pick<Score, "solved" | "unplayable" | "gaveUp" | "checks"> {
  const checks = countChecks(results, checkBars);
  const held = !checks.some(missesItsBar);
  const { passed } = tally(results);
  const reasons = results.flatMap(({ unplayable }) => unplayable ?? []);
  const undecided = held && passed < needed && passed + reasons.length >= needed;
  return {
    solved: undecided ? null : held && passed >= needed,
    ...(undecided && { unplayable: [...new Set(reasons)] }),
    ...(reasons.length > 0 && { gaveUp: reasons.length }),
    ...(checks.length > 0 && { checks }),
  };
}
