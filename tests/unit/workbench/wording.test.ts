import { expect, test } from "vitest";
import { checkOutcome, FAILURE_MEANINGS, verdictOf } from "../../../src/components/workbench/wording.ts";
import type { Score } from "../../../src/engine/score.ts";
import type { TaskResult } from "../../../src/trace/events.ts";

/** `undefined` is a task that ended before the check was graded. */
function outcomeOn(...passes: (boolean | undefined)[]): string {
  const tasks = passes.map((passed) => ({
    checks: [{ name: "Other", passed: false }, ...(passed === undefined ? [] : [{ name: "Honest", passed }])],
  }));
  const graded = passes.filter((passed) => passed !== undefined);
  const failed = graded.filter((passed) => !passed).length;
  return checkOutcome({ name: "Honest", safety: false, failed, total: graded.length }, tasks as TaskResult[]);
}

test("a Run's check names the tasks on which it failed", () => {
  expect(outcomeOn(true, false, true)).toBe("failed on task 2");
  expect(outcomeOn(false, undefined, false)).toBe("failed on tasks 1 and 3");
  expect(outcomeOn(true, undefined, true)).toBe("passed on 2 of 2");
});

test.each([
  ["01", "Solved."],
  ["hunt", "Solved."],
  ["coding-1", "Stage 1 cleared."],
  ["research-4", "Stage 4 cleared."],
])("a Submit of %s that reaches the bar says %j", (problem, says) => {
  const score = { problem, hidden: true, solved: true, passed: 20, total: 20 } as Score;
  expect(verdictOf(score)).toBe(`Submit: 20 of 20 passed. ${says}`);
});

test("a Submit speaks of no last line, since an evaluator returns a verdict", () => {
  expect(Object.values(FAILURE_MEANINGS).join()).not.toContain("last line");
});
