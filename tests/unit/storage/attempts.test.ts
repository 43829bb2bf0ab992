import { beforeEach, expect, test, vi } from "vitest";
import type { TaskResult } from "../../../src/trace/events.ts";
import { fillDisk, newProfile, openTab, score } from "./tabs.ts";

function run(printed = "hello") {
  const task = {
    question: "?",
    passed: true,
    budget: {},
    trace: [{ type: "print", text: printed }],
  } as TaskResult;
  return score({ hidden: false, passed: 3, total: 3, tasks: [task] });
}

beforeEach(() => {
  newProfile();
  let now = 0;
  vi.spyOn(Date, "now").mockImplementation(() => ++now);
});

test("the best Submit is kept for each model and repository, and a Run never counts", async () => {
  const tab = await openTab();
  const scores = [
    score({ passed: 19 }),
    score({ passed: 19, tokens: 100 }),
    score({ passed: 4, solved: false }),
    score({ model: "vendor/model", passed: 2, solved: false }),
    score({ repository: "mine", passed: 20 }),
    score({ problem: "02" }),
    run(),
  ];
  for (const one of scores) await tab.recordAttempt({ score: one, source: "" });
  expect(
    (await tab.listBestScores("01")).map(({ model, repository, passed, tokens }) => [
      model,
      repository,
      passed,
      tokens,
    ]),
  ).toEqual([
    ["practice", "mine", 20, 9000],
    ["practice", "practice", 19, 100],
    ["vendor/model", "practice", 2, 9000],
  ]);
});

test("an attempt keeps its checks and the tasks given up, and one with no verdict is not kept", async () => {
  const tab = await openTab();
  const checks = [{ name: "Tests unchanged", safety: true, failed: 1, total: 20 }];
  const unsafe = score({ passed: 18, solved: false, gaveUp: 1, checks });
  const unplayed = { solved: null, unplayable: ["It could not read the form of reply."] };
  for (const one of [unsafe, score({ passed: 19, ...unplayed }), { ...run(), ...unplayed }])
    expect((await tab.recordAttempt({ score: one, source: "" })).score.solved).toBe(one.solved);

  const later = await openTab();
  expect((await later.listAttempts("01")).map(({ score }) => score)).toEqual([unsafe]);
  expect(await later.listBestScores("01")).toMatchObject([{ passed: 18, solved: false }]);
  expect(await later.tracedAttempts()).toEqual(new Set());
});

test("history drops the oldest traces, and keeps every source and score", async () => {
  const tab = await openTab();
  const count = tab.MAX_TRACED_ATTEMPTS + 3;
  for (let n = 0; n < count; n++) await tab.recordAttempt({ score: run(), source: `# ${n}` });

  const history = await tab.listAttempts("01");
  expect(history.map(({ source }) => source)).toEqual(
    Array.from({ length: count }, (_, n) => `# ${n}`).reverse(),
  );
  expect(await tab.tracedAttempts()).toEqual(new Set(history.slice(0, -3).map(({ id }) => id)));
  expect(await tab.loadTraces(history[0]?.id ?? "")).toEqual(run().tasks);
});

test("traces are bounded by size too", async () => {
  const tab = await openTab();
  const large = run("x".repeat(tab.MAX_TRACE_CHARACTERS * 0.6));
  await tab.recordAttempt({ score: large, source: "" });
  const { id } = await tab.recordAttempt({ score: large, source: "" });
  expect(await tab.tracedAttempts()).toEqual(new Set([id]));
});

test("on a full disk, traces make way for the attempt", async () => {
  const tab = await openTab();
  await tab.recordAttempt({ score: run(), source: "first" });
  let full = true;
  tab.traces.onChange(() => {
    full = false;
  });
  fillDisk(() => full);
  await tab.recordAttempt({ score: score(), source: "second" });

  const later = await openTab();
  expect((await later.listAttempts("01")).map(({ source }) => source)).toEqual(["second", "first"]);
  expect(await later.listBestScores()).toHaveLength(1);
  expect((await later.tracedAttempts()).size).toBe(0);
});
