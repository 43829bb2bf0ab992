import { afterAll, expect, test } from "vitest";
import { MAIN_SOLUTION, ownHarnesses, plainLoop } from "../../../scripts/calibration/harnesses.ts";
import { closePython, runFile } from "../../../scripts/calibration/measure.ts";
import { problemFile } from "../../../src/cli/problem-files.ts";
import { loadRepository } from "../../../src/cli/repository.ts";
import { withPassageTokens } from "../../../src/engine/passage-tokens.ts";
import { DEFAULT_SEED } from "../../../src/engine/task.ts";
import { loadProblem } from "../../../src/problems/load.ts";
import { diagnose, withFindings } from "../../../src/trace/diagnose.ts";
import type { TaskResult } from "../../../src/trace/events.ts";
import { expectOnItsSide } from "../side-of-the-bar.ts";

/**
 * Calibrates a problem on one seed. `faults` gives, for `starter` and each `near-misses/NAME`, the kind of
 * finding that must come first on a task that it fails.
 */
export async function testCalibration(id: string, faults: Record<string, string>): Promise<void> {
  const [problem, repository] = await Promise.all([loadProblem(id), loadRepository()]);
  const draw = (hidden: boolean) => problem.drawTasks({ repository, seed: DEFAULT_SEED, hidden });
  const findings = (result: TaskResult) =>
    diagnose(withFindings(withPassageTokens(result), problem.detectors));
  const firstKinds = (results: TaskResult[]) =>
    results.filter(({ passed }) => !passed).map((result) => findings(result)[0]?.kind);
  const own = ownHarnesses(id);
  afterAll(closePython);

  test(`${id} has two solutions, and a diagnosis for the starter and each near miss`, () => {
    expect(own.filter(({ clears }) => clears).length).toBeGreaterThanOrEqual(2);
    const unsound = own.filter(({ clears }) => !clears).map(({ label }) => label);
    expect(unsound.length).toBeGreaterThanOrEqual(2);
    expect(Object.keys(faults).sort()).toEqual(unsound.sort());
  });

  test.each([...own, plainLoop(id)])(`${id}: $label is on its side of the bar`, async (harness) => {
    const hasShown = (some: TaskResult[]) =>
      !(harness.label in faults) || firstKinds(some).includes(faults[harness.label]);
    const results = await expectOnItsSide(problem, harness, await draw(true), hasShown);
    if (harness.label in faults) expect(firstKinds(results)).toContain(faults[harness.label]);
    if (harness.clears) expect(results.filter(({ passed }) => passed).flatMap(findings)).toEqual([]);
  });

  test(`${id}: the visible tasks show the starter's fault, and the main solution passes them`, async () => {
    const run = async (label: string) => runFile(problemFile(id, `${label}.py`), await draw(false));
    expect(firstKinds(await run("starter"))).toContain(faults.starter);
    expect((await run(MAIN_SOLUTION)).flatMap(({ failure }) => failure ?? [])).toEqual([]);
  });
}
