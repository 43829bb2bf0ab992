import { afterAll, describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { readExercises } from "../../../scripts/lessons/lesson-files.ts";
import { practiceRunner } from "../../../scripts/lessons/practice-runner.ts";
import type { Exercise, Setup } from "../../../src/workers/cells/cell.ts";
import { checkCell } from "../../../src/workers/cells/run-cell.ts";
import { mutantsOf } from "./mutants.ts";

const runner = practiceRunner();
afterAll(runner.close);

const PASSED = "Every check passed.";

/** The message of the first check that fails. */
async function verdictOn(source: string, { setup, checks, solution }: Exercise & { setup: Setup }) {
  const run = await checkCell(await runner.order({ source, setup }), { checks, solution });
  expect(run.checks?.length).toBeGreaterThan(0);
  return run.checks?.find(({ state }) => state !== "passed")?.message ?? PASSED;
}

for (const exercise of readExercises()) {
  describe(exercise.id, () => {
    test.for([{ name: "solution.py", source: exercise.solution }, ...exercise.right])(
      "$name passes",
      async ({ source }) => expect(await verdictOn(source, exercise)).toBe(PASSED),
    );

    test("there is a wrong answer to try, and another right one", () => {
      expect(exercise.wrong).not.toEqual([]);
      expect(exercise.right).not.toEqual([]);
    });

    test.for([{ ...exercise, name: "starter.py" }, ...exercise.wrong])(
      "$name is told what is wrong",
      async ({ source, says }) => expect(await verdictOn(source, exercise)).toContain(says),
    );

    test("each small slip in the solution fails, or is listed as harmless", async () => {
      const { interpreters } = await runner.order(exercise);
      const { unchanged, printing, mutants } = await mutantsOf(
        exercise.source,
        exercise.solution,
        interpreters,
      );
      expect(await verdictOn(unchanged, exercise)).toBe(PASSED);
      if (printing)
        expect.soft(await verdictOn(printing, exercise), "print for return").toContain("`return`");

      expect(mutants).not.toEqual([]);
      const passing: string[] = [];
      for (const { name, source } of mutants)
        if ((await verdictOn(source, exercise)) === PASSED) passing.push(name);

      const unlisted = passing.filter((name) => !(name in exercise.harmless));
      const lines = stringify(Object.fromEntries(unlisted.map((name) => [name, "WHY"])), { lineWidth: 0 });
      expect.soft(unlisted.length, `Catch these, or list them in harmless.yaml:\n${lines}`).toBe(0);
      const stale = Object.keys(exercise.harmless).filter((name) => !passing.includes(name));
      expect(stale, "listed in harmless.yaml, but no such mutant passes").toEqual([]);
    });
  });
}

describe("a learner's slip in an exercise", () => {
  const exercise = {
    setup: { tasks: [] },
    solution: "def total(numbers):\n    return sum(numbers)",
    checks: [
      "from checking import same",
      "def check_total(code, solution, draw):",
      "    same(code.total, solution.total, draw.some(lambda: draw.number(0, 99)))",
    ].join("\n"),
  };

  test.for([
    ["def total(ns) return 0", "Line 1: SyntaxError"],
    [
      "def total(ns):\n    return ns[0]",
      "line 2 raised IndexError: list index out of range\nIt came from `total([])`",
    ],
    ["def add(ns):\n    return sum(ns)", "has no attribute 'total'"],
    ["def total(ns):\n    return sum(ns[:2])", "`total([0, 0, 1])` gave `0`. It should give `1`."],
    ["def total(ns):\n    return sum(n for n in ns if n < 70)", "`total([70])` gave `0`."],
    ["def total(ns):\n    print(sum(ns))", "use `return`, not `print`"],
    ["def total(ns):\n    print(sum(ns))\nprint(total([1]) + 1)", "`return`"],
    ["def total(ns):\n    print(ns)\n    return 1", /^`total\(\[\]\)` gave `1`/],
    ["def total(ns):\n    print(ns)\n    return sum(ns)", PASSED],
    ["def total(ns):\n    n = sum(ns)\n    ns.clear()\n    return n", PASSED],
    [
      "calls = []\ndef total(ns):\n    calls.append(1)\n    return sum(ns) + (len(calls) == 5)",
      "between calls",
    ],
    ["def total(ns):\n    return 'x' * 5000", "The rest of this message is left out."],
    ["def total(ns):\n    raise SystemExit", "called `exit`"],
  ] as const)("%j is explained", async ([source, says]) => {
    expect(await verdictOn(source, exercise)).toMatch(says);
  });

  test("an endless loop is explained", async () => {
    const hurried = { ...exercise, setup: { tasks: [], budget: { maxSeconds: 3 } } };
    expect(await verdictOn("def total(ns):\n    while True: pass", hurried)).toMatch(
      "a loop that never ends",
    );
  });
});
