import { expect } from "vitest";
import type { Harness } from "../../scripts/calibration/harnesses.ts";
import { breachesOf, measurementOf, runFile } from "../../scripts/calibration/measure.ts";
import { passesNeeded } from "../../src/engine/score.ts";
import type { Problem, Task } from "../../src/engine/task.ts";
import type { TaskResult } from "../../src/trace/events.ts";
import { BROAD } from "../breadth.ts";

const BATCH = 6;

/**
 * Holds a harness to its label on one draw of hidden tasks, and gives the results. One that must fail is run only
 * until it can no longer reach the bar and `hasShown` its fault.
 */
export async function expectOnItsSide(
  problem: Problem,
  harness: Harness,
  tasks: Task[],
  hasShown = (_: TaskResult[]) => true,
): Promise<TaskResult[]> {
  const mayMiss = tasks.length - passesNeeded(tasks.length, problem.bar);
  const batch = harness.clears === false && !BROAD ? BATCH : tasks.length;
  const results: TaskResult[] = [];
  while (results.length < tasks.length) {
    const missed = results.filter(({ passed, unplayable }) => !passed && !unplayable);
    if (missed.length > mayMiss && hasShown(results)) return results;
    results.push(...(await runFile(harness.path, tasks.slice(results.length, results.length + batch))));
  }
  const measurement = measurementOf(problem, harness, results);
  expect(breachesOf(measurement), `passed ${measurement.passed}`).toEqual([]);
  return results;
}
