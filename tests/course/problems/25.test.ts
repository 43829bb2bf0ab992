import { expect, test } from "vitest";
import { seeded } from "../../../src/basics/seeded.ts";
import { drawChances } from "../../../src/worlds/trials/agents.ts";
import { TRIAL_BUDGET, trialsToolbox } from "../../../src/worlds/trials/toolbox.ts";
import { testCalibration } from "./calibrated.ts";

await testCalibration("25", {
  starter: "noise_as_gain",
  "near-misses/first-good-look": "stopped_at_a_good_look",
  "near-misses/independent-trials": "repeats_counted",
  "near-misses/never-commits": "difference_missed",
});

test.each([0, 0.12, -0.16])("over many pools, B's gain is the %s that was asked for", (gain) => {
  const random = seeded("pools");
  const differences = Array.from({ length: 2000 }, () => drawChances(random, gain)).flatMap(({ a, b }) =>
    b.map((chance, task) => chance - a[task]),
  );
  expect(differences.reduce((sum, one) => sum + one) / differences.length).toBeCloseTo(gain, 2);
});

test("a batch past the budget runs nothing", async () => {
  const { call } = trialsToolbox(drawChances(seeded(1), 0), seeded(2));
  const run = async (count: number) =>
    (await call("trials", { agent: "a", task_ids: Array(count).fill("t1") })).text;
  expect(await run(TRIAL_BUDGET + 1)).toMatch(/^ERROR: .* None was run/);
  expect(JSON.parse(await run(TRIAL_BUDGET))).toHaveLength(TRIAL_BUDGET);
  expect(await run(1)).toMatch(/0 are left/);
});
