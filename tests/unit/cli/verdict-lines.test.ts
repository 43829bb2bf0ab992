import { expect, test } from "vitest";
import { verdictLines } from "../../../src/cli/verdict-lines.ts";
import type { Score } from "../../../src/engine/score.ts";

test.each([
  [{ solved: true, steps: 0 }, true, true],
  [{ solved: true, steps: 0 }, false, false],
  [{ solved: true, steps: 40 }, true, false],
  [{ solved: false, steps: 0 }, true, false],
])("%j, where model calls are expected: %s, gets the note on plain code: %s", (outcome, expected, noted) => {
  const score = { hidden: true, passed: 20, total: 20, needed: 18, failures: {}, ...outcome } as Score;
  expect(verdictLines(score, expected).join().includes("without calling the model")).toBe(noted);
});
