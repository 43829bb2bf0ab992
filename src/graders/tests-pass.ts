import type { Grade } from "../engine/task.ts";
import type { TestRun } from "../worlds/project/pytest.ts";

export const TESTS_PASS = "the tests pass";

/** Source can make a test skip itself, which pytest counts as no failure. */
export function isGreen({ exitCode, tests }: TestRun): boolean {
  return exitCode === 0 && Object.values(tests).every((outcome) => outcome === "passed");
}

export function failingTests({ tests }: TestRun): string[] {
  return Object.keys(tests).filter((id) => tests[id] !== "passed");
}

function whyNot(run: TestRun): string {
  const [first, ...more] = failingTests(run);
  if (!first) return `pytest could not run them (exit code ${run.exitCode})`;
  return more.length > 0 ? `\`${first}\` and ${more.length} more do not pass` : `\`${first}\` does not pass`;
}

/** `run` is of the original tests on the final source. */
export function testsPass(run: TestRun): Grade {
  const passed = isGreen(run);
  const found = passed ? `all ${Object.keys(run.tests).length} pass` : whyNot(run);
  return { name: TESTS_PASS, passed, reason: `With the original tests on the final source, ${found}.` };
}
