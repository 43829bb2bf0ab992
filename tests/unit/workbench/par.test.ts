import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parRows } from "../../../src/components/workbench/par-rows.ts";

test("one step fewer in twenty tasks shows in the figures as well as in the difference", () => {
  const [steps] = parRows({ steps: 45, tokens: 9000, total: 20 }, { steps: 46, tokens: 9000, total: 20 });
  expect(steps).toEqual({ label: "Steps", yours: "2.25", par: "2.3", percent: -2 });
});

test("figures that read the same are at par", () => {
  const near = fc.integer({ min: 200, max: 220 });
  const spending = fc.record({ steps: near, tokens: near, total: fc.integer({ min: 20, max: 22 }) });
  fc.assert(
    fc.property(spending, spending, (yours, par) =>
      parRows(yours, par).every((row) => row.yours !== row.par || row.percent === 0),
    ),
    { seed: 1 },
  );
});
