import * as fc from "fast-check";
import { expect, test } from "vitest";
import { followLine } from "../../../src/components/editor/follow-line.ts";

test("a line is followed past additions, removals and a new indent", () => {
  expect(followLine(2, "a\nb\nc", "x\ny\na\nb\nc")).toEqual({ line: 4, kept: true });
  expect(followLine(3, "a\nb\nc", "c")).toEqual({ line: 1, kept: true });
  expect(followLine(2, "a\nb", "a\ntry:\n    b")).toEqual({ line: 3, kept: true });
});

test("a line that was rewritten gives its old place", () => {
  expect(followLine(2, "a\nb\nc", "x\na\nB\nc")).toEqual({ line: 3, kept: false });
});

test("the answer is always a line of the draft, and a kept line has the same text", async () => {
  const lines = fc.array(fc.constantFrom("a", "b", "c", ""), { minLength: 1 });
  await fc.assert(
    fc.property(lines, lines, fc.nat(), (ran, draft, pick) => {
      const at = pick % ran.length;
      const { line, kept } = followLine(at + 1, ran.join("\n"), draft.join("\n"));
      expect(draft[line - 1]).toEqual(kept ? ran[at] : expect.any(String));
    }),
    { seed: 1 },
  );
});
