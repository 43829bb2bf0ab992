import { expect, test } from "vitest";
import { checkOutcome } from "../../../src/components/workbench/wording.ts";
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
