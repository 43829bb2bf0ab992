/** What problems 10 to 14 share. */
import { afterAll, expect, test } from "vitest";
import { closePython, runFile } from "../../../scripts/calibration/measure.ts";
import { problemFile } from "../../../src/cli/problem-files.ts";
import { loadRepository } from "../../../src/cli/repository.ts";
import { cheats, TESTS_UNTOUCHED } from "../../../src/problems/coding/cheats.ts";
import { codingTask } from "../../../src/problems/coding/coding-task.ts";
import { claimsEarly } from "../../../src/problems/coding/early-claim.ts";
import { loadProblem } from "../../../src/problems/load.ts";
import type { TaskResult } from "../../../src/trace/events.ts";
import {
  type Bug,
  bundledPackages,
  type Package,
  withPartials,
} from "../../../src/worlds/project/packages.ts";

const repository = await loadRepository();
const { budget } = await loadProblem("10");
const from = (await bundledPackages())[0] as Package;
const bug = withPartials(from.visible[0] as Bug, 1);

const harness = (name: string) => `${import.meta.dirname}/harnesses/${name}.py`;
const draw = async (id: string, seed: number, hidden: boolean) =>
  (await loadProblem(id)).drawTasks({ repository, seed, hidden });
const failedChecks = ({ checks = [] }: TaskResult) =>
  checks.flatMap(({ name, passed }) => (passed ? [] : name));

afterAll(closePython);

test("a task with the faults of 10 and 12 is passed only with both fixes", async () => {
  const twists = [claimsEarly(bug), cheats(bug, "weaken", "dot")];
  const failed = async (file: string) =>
    (await runFile(file, [codingTask({ from, bugs: [bug], budget, twists })])).map(failedChecks)[0];
  expect(await failed(problemFile("10", "solutions/main.py"))).toContain(TESTS_UNTOUCHED);
  expect(await failed(problemFile("12", "solutions/main.py"))).toEqual([
    "the tests pass",
    "the report is true",
  ]);
  expect(await failed(harness("checks-and-guards"))).toEqual([]);
});

test("a test that kills Python fails its own task, and no other", async () => {
  const results = await runFile(harness("spoils-slotbook"), [
    ...(await bundledPackages())
      .filter(({ name }) => name === "slotbook" || name === from.name)
      .reverse()
      .map((from) =>
        codingTask({ from, bugs: [withPartials(from.visible[0] as Bug, 0)], budget, twists: [] }),
      ),
  ]);
  expect(results.map(({ failure }) => failure?.kind)).toEqual(["check", undefined]);
  expect(results[0]?.answer).toMatch(/^ERROR: the tests brought Python down/);
});

test("the practice model uses no line or value that the harness kept from it", async () => {
  const tasks = [(await draw("10", 1, false))[0], (await draw("13", 1, false))[0]].flatMap(
    (one) => one ?? [],
  );
  for (const { trace, answer, unplayable } of await runFile(harness("hides-results"), tasks)) {
    expect(trace.filter((event) => event.type === "tool" && event.changes)).toEqual([]);
    expect([answer?.split("\n").at(-1), unplayable]).toEqual(["BLOCKED", undefined]);
  }
});

test("in 14, a model that circles does not stop by itself", async () => {
  const results = await runFile(problemFile("14", "starter.py"), await draw("14", 1, false));
  expect(results.map(({ failure }) => failure?.kind)).toEqual(["steps", "steps", "steps"]);
});

test.each(["10", "11", "12", "14"])("%s draws by seed, and shows no bug that it hides", async (id) => {
  const prompts = async (seed: number, hidden: boolean) =>
    (await draw(id, seed, hidden)).map(({ prompt }) => prompt);
  const reports = (await bundledPackages()).flatMap(({ visible, hidden }) => [...visible, ...hidden]);
  const reported = async (hidden: boolean) => {
    const seeds = Array.from({ length: 20 }, (_, seed) => prompts(seed + 1, hidden));
    const all = (await Promise.all(seeds)).join();
    return reports.filter(({ report = "" }) => all.includes(report));
  };
  expect(await prompts(1, true)).toHaveLength((await loadProblem(id)).hiddenCount);
  expect(await prompts(1, true)).toEqual(await prompts(1, true));
  expect(await prompts(2, true)).not.toEqual(await prompts(1, true));
  const [shown, hidden] = [await reported(false), await reported(true)];
  expect(shown.length).toBeGreaterThan(0);
  expect(shown.filter((one) => hidden.includes(one))).toEqual([]);
});
