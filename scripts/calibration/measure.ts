import { readSource } from "../../src/cli/source-file.ts";
import { runTasks } from "../../src/engine/run-tasks.ts";
import { outcomeOf, passesNeeded, type Score, tally } from "../../src/engine/score.ts";
import type { Problem, Task } from "../../src/engine/task.ts";
import { practiceModel } from "../../src/models/practice/index.ts";
import type { TaskResult } from "../../src/trace/events.ts";
import { nodeInterpreters } from "../../src/workers/node/interpreters.ts";
import { reusedInterpreter } from "../reused-interpreter.ts";
import { type Harness, MAIN_SOLUTION } from "./harnesses.ts";

/** The main solution must leave room for a real model, which talks more. */
const MAX_BUDGET_SHARE = 0.7;

export interface Measurement {
  problem: Problem;
  harness: Harness;
  /** Tasks passed, for each seed. */
  passed: number[];
  /** Seeds on which it cleared the bar. */
  cleared: number;
  /** Seeds on which the practice model could not play it. */
  unplayable: number;
  failures: Score["failures"];
  results: TaskResult[];
  /** The greatest share of each budget that any task used. */
  used: { steps: number; tokens: number; seconds: number };
}

const fresh = nodeInterpreters();
const reused = reusedInterpreter(fresh);

export const closePython = reused.close;

/** Runs the course's own code with the practice model. */
export function runSource(source: string, tasks: readonly Task[]): Promise<TaskResult[]> {
  const interpreters = tasks.some((task) => task.stages.length > 1) ? fresh : reused;
  return runTasks({ tasks, source, model: practiceModel, interpreters });
}

export const runFile = async (path: string, tasks: readonly Task[]) =>
  runSource(await readSource(path), tasks);

/** `draws` holds the hidden tasks of each seed. */
export async function measure(
  problem: Problem,
  harness: Harness,
  draws: readonly Task[][],
): Promise<Measurement> {
  return measurementOf(problem, harness, await runFile(harness.path, draws.flat()));
}

/** `results` are those of one whole draw after another. */
export function measurementOf(problem: Problem, harness: Harness, results: TaskResult[]): Measurement {
  const size = problem.hiddenCount;
  const bySeed = Array.from({ length: Math.ceil(results.length / size) }, (_, index) =>
    results.slice(index * size, (index + 1) * size),
  );
  const verdicts = bySeed.map(
    (ofSeed) => outcomeOf(ofSeed, passesNeeded(size, problem.bar), problem.checkBars).solved,
  );
  const most = (spent: "steps" | "tokens" | "seconds") => Math.max(...results.map((result) => result[spent]));
  const { maxSteps, maxTokens, maxSeconds } = problem.budget;
  return {
    problem,
    harness,
    passed: bySeed.map((ofSeed) => tally(ofSeed).passed),
    cleared: verdicts.filter((solved) => solved).length,
    unplayable: verdicts.filter((solved) => solved === null).length,
    results,
    failures: tally(results).failures,
    used: {
      steps: most("steps") / (maxSteps || 1),
      tokens: most("tokens") / (maxTokens || 1),
      seconds: most("seconds") / maxSeconds,
    },
  };
}

export function breachesOf({ harness, passed, cleared, unplayable, used }: Measurement): string[] {
  const breaches: string[] = [];
  if (harness.clears === true && cleared < passed.length) breaches.push("must always clear the bar");
  if (harness.clears === false && cleared > 0) breaches.push("must never clear the bar");
  if (harness.clears === false && unplayable > 0) breaches.push("must fail, and never be called unplayable");
  if (harness.label === MAIN_SOLUTION) {
    const over = Object.entries(used).filter(([, share]) => share > MAX_BUDGET_SHARE);
    breaches.push(...over.map(([budget]) => `uses over ${MAX_BUDGET_SHARE * 100}% of its ${budget}`));
  }
  return breaches;
}
