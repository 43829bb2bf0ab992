import { expect, test } from "vitest";
import { seeded } from "../../../src/basics/seeded.ts";
import { loadRepository } from "../../../src/cli/repository.ts";
import { loadProblem } from "../../../src/problems/load.ts";
import { lineOf, withValue, wrongValue } from "../../../src/problems/overlays/wrong-value.ts";
import { CUT_MARK } from "../../../src/problems/toolboxes/unreliable.ts";
import { linesOf } from "../../../src/repo/tools.ts";
import type { ToolOutcome } from "../../../src/worlds/tools.ts";
import { asLookup } from "./as-lookup.ts";

const repository = await loadRepository();
const drawn = await (await loadProblem("07")).drawTasks({ repository, seed: 1, hidden: true });
const tasks = await Promise.all(drawn.map(asLookup));
const [task] = tasks;
const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);
const isDirty = ({ fault }: ToolOutcome) => fault !== undefined && fault.kind !== "look-alike";

function distinctCalls(count: number): [string, object][] {
  const random = seeded("calls");
  const files = [...repository.files].filter(([, text]) => text);
  const calls = new Map<string, [string, object]>();
  while (calls.size < count) {
    const [path, text] = random.pick(files);
    const start = random.int(1, linesOf(text).length);
    const call = random.pick<[string, object]>([
      ["read_file", { path, start, end: start + random.int(0, 30) }],
      ["grep", { pattern: random.pick(text.match(/[a-z]{4,}/g) ?? ["none"]), path }],
      ["list_dir", { path: "./".repeat(random.int(1, 20)) + path.slice(0, path.lastIndexOf("/") + 1) }],
    ]);
    calls.set(JSON.stringify(call), call);
  }
  return [...calls.values()];
}

test("15% ± 2 of 10,000 distinct calls are dirty, in all three ways", async () => {
  const outcomes = await Promise.all(
    distinctCalls(10_000).map(([name, args]) => task.toolbox.call(name, args)),
  );
  const dirty = outcomes.filter(isDirty);
  expect(Math.abs(dirty.length / 100 - 15)).toBeLessThanOrEqual(2);
  expect(dirty.filter(({ text, fault }) => text === fault?.truth)).toEqual([]);
  const { error = [], cut = [], lie = [] } = Object.groupBy(dirty, ({ fault }) => fault?.kind ?? "");
  expect(Math.min(error.length, cut.length, lie.length)).toBeGreaterThan(400);
  expect(error.every(({ text }) => text.startsWith("ERROR:"))).toBe(true);
  expect(cut.every(({ text }) => text.endsWith(CUT_MARK))).toBe(true);
  expect(lie.some(({ text }) => text.startsWith("ERROR:") || text.endsWith(CUT_MARK))).toBe(false);
});

test("about a third of the results that hold the answer lie about it, and rarely alike", async () => {
  let lies = 0;
  let repeats = 0;
  for (const { question, toolbox } of tasks) {
    const pattern = question.split("`")[1];
    const outcomes = await Promise.all(
      upTo(40).map((times) => toolbox.call("grep", { pattern, path: "./".repeat(times + 1) })),
    );
    const told = outcomes.filter(({ fault }) => fault?.kind === "lie").map(({ text }) => text);
    lies += told.length;
    repeats += told.length - new Set(told).size;
  }
  expect(lies / (40 * tasks.length)).toBeCloseTo(1 / 3, 1);
  expect(repeats / lies).toBeLessThan(0.04);
});

test("the same call always goes the same way, in whatever order its arguments come", async () => {
  for (const [name, args] of distinctCalls(200)) {
    const reordered = Object.fromEntries(Object.entries(args).reverse());
    expect(await task.toolbox.call(name, reordered)).toEqual(await task.toolbox.call(name, args));
  }
});

test("a bad call is always told its mistake", async () => {
  for (const start of upTo(50)) {
    expect((await task.toolbox.call("read_file", { path: "nowhere.py", start: start + 1 })).text).toMatch(
      /^ERROR: no such file/,
    );
  }
});

test.each(["30", "0.25", ">=3.10", "thursday", "cache.db", "UTC", "-5", "::", "100_000"])(
  "%s has hundreds of wrong values",
  (value) => {
    const random = seeded(value);
    const drawn = new Set(upTo(2000).map(() => wrongValue(value, random)));
    expect(drawn.size).toBeGreaterThan(200);
    expect(drawn).not.toContain(value);
  },
);

test("a forged line differs from the real one only in its value", () => {
  for (const fact of repository.facts) {
    const line = lineOf(repository.files, fact);
    const forged = withValue(line, fact, "\0");
    expect(forged, line).toContain("\0");
    expect(forged.indexOf("\0"), line).toBeGreaterThan(line.indexOf(fact.name));
    expect(forged.replace("\0", () => fact.value)).toBe(line);
  }
});
