import * as fc from "fast-check";
import { expect, test } from "vitest";
import { passesNeeded } from "../../../src/engine/score.ts";
import { gradeAnswer } from "../../../src/trace/answer.ts";

test.each([
  ["`>=3.10`.", ">=3.10", true],
  ["**`>=3.10.`**", ">=3.10", true],
  ["I looked it up.\r\n\r\n  “Auto”  \r\n\r\n", "auto", true],
  ["auto", "'AUTO'", true],
  ["3.10", ">=3.10", false],
  [">=3.1", ">=3.10", false],
  ["It is >=3.10", ">=3.10", false],
  [">=3.10\nI hope that helps", ">=3.10", false],
  ["init", "__init__", false],
  ["auto..", "auto", false],
  ["`auto.`.", "auto", false],
  ["'auto\"", "auto", false],
  ["", "", false],
  ["``", "``", false],
])("%j against %j is %s", (answer, expected, passes) => {
  expect(gradeAnswer(answer, expected)).toBe(passes);
});

const value = fc.stringMatching(/^[\w<>=/-]([\w<>=/. -]{0,20}[\w<>=/-])?$/);
const seeded = { seed: 1, numRuns: 500 };

test("wrappers, case, a full stop and earlier lines never change the grade", async () => {
  const wrappers = fc.array(fc.constantFrom("`", "*", '"', "'"), { maxLength: 4 });
  await fc.assert(
    fc.property(value, wrappers, fc.string(), fc.boolean(), (text, marks, before, stop) => {
      const wrapped = marks.reduce((inner, mark) => mark + inner + mark, text.toUpperCase());
      return gradeAnswer(`${before}\n ${wrapped}${stop ? "." : ""} \n\n`, text);
    }),
    seeded,
  );
});

test("anything more on the line fails", async () => {
  await fc.assert(
    fc.property(
      value,
      value,
      (text, more) => !gradeAnswer(text + more, text) && !gradeAnswer(more + text, text),
    ),
    seeded,
  );
});

test("the bar rounds up", () => {
  expect([passesNeeded(20, 0.85), passesNeeded(30, 0.9), passesNeeded(52, 0.85)]).toEqual([17, 27, 45]);
});
