import { globSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { afterAll, expect, test } from "vitest";
import { parse } from "yaml";
import { closePython, runSource } from "../../../scripts/calibration/measure.ts";
import { loadRepository } from "../../../src/cli/repository.ts";
import { drawFaults, withFaults } from "../../../src/problems/interview/hunt-faults.ts";
import { loadProblem } from "../../../src/problems/load.ts";

const FOLDER = "src/content/interview/hunt";
const clean = readFileSync(`${FOLDER}/harness.py`, "utf8");
const faults = globSync(`${FOLDER}/faults/*.md`)
  .sort()
  .map((path) => ({ name: basename(path), ...parse(readFileSync(path, "utf8").split(/^---$/m)[1]) }));
const [hunt, repository] = await Promise.all([loadProblem("hunt"), loadRepository()]);
const SEEDS = Array.from({ length: Number(process.env.INTERVIEW_SEEDS ?? 1) }, (_, index) => index + 1);

async function failures(source, seed, hidden) {
  const results = await runSource(source, await hunt.drawTasks({ repository, seed, hidden }));
  expect(results.filter(({ unplayable }) => unplayable)).toEqual([]);
  return results.flatMap(({ failure }) => failure?.message ?? []);
}

afterAll(closePython);

test.each(SEEDS)("the clean harness passes (seed %i)", async (seed) => {
  expect([...(await failures(clean, seed, false)), ...(await failures(clean, seed, true))]).toEqual([]);
});

// Hidden tasks are the visible kinds twice over, so a fault that shows in a Run fails a Submit.
test.each(faults.flatMap((fault) => SEEDS.map((seed) => [fault.name, seed, fault])))(
  "%s alone shows in a Run (seed %i)",
  async (_name, seed, fault) => {
    const found = await failures(withFaults(clean, [fault]), seed, false);
    expect(found).not.toEqual([]);
    expect(found.join()).not.toMatch(/SyntaxError|NameError|IndentationError/);
  },
);

test("any two faults fit together, in either order, and add no comment", () => {
  expect(faults.length).toBeGreaterThanOrEqual(12);
  for (const one of faults) {
    expect(one.faulty).not.toContain("#");
    for (const other of faults.filter((fault) => fault !== one))
      expect(withFaults(clean, [one, other])).toBe(withFaults(clean, [other, one]));
  }
});

test("a drawn triple fails a Submit, and still does with any two mended", async () => {
  const drawn = drawFaults(faults, 7);
  const broken = withFaults(clean, drawn);
  expect(await failures(broken, 7, true)).not.toEqual([]);
  for (const left of drawn) {
    const mends = drawn
      .filter((one) => one !== left)
      .map(({ clean, faulty }) => ({ clean: faulty, faulty: clean }));
    expect(await failures(withFaults(broken, mends), 7, true), left.name).not.toEqual([]);
  }
});
