import { afterAll, describe, expect, test } from "vitest";
import { closePython, runFile } from "../../scripts/calibration/measure.ts";
import { problemFile } from "../../src/cli/problem-files.ts";
import { loadRepository } from "../../src/cli/repository.ts";
import { withPassageTokens } from "../../src/engine/passage-tokens.ts";
import { DEFAULT_SEED } from "../../src/engine/task.ts";
import { loadProblem } from "../../src/problems/load.ts";
import { diagnose, withFindings } from "../../src/trace/diagnose.ts";

/** The fault that each lookup problem is about. Later problems hold theirs in their own tests. */
const FAULTS: Record<string, string> = {
  "01": "result_lost",
  "02": "stopped_early",
  "03": "huge_result",
  "04": "old_results",
  "05": "look_alike",
  "06": "wrong_verdict",
  "07": "believed_lie",
  "08": "too_many_tools",
  "09": "memory_full",
};

const SEEDS = [DEFAULT_SEED, 2, 3];

const repository = await loadRepository();
afterAll(closePython);

async function runVisible(id: string, file: string) {
  const problem = await loadProblem(id);
  const draws = await Promise.all(
    SEEDS.map((seed) => problem.drawTasks({ repository, seed, hidden: false })),
  );
  const results = await runFile(problemFile(id, file), draws.flat());
  return results.map((result) => withFindings(withPassageTokens(result), problem.detectors));
}

describe.each(Object.keys(FAULTS))("problem %s", (id) => {
  test("the starter's first diagnosis is the problem's fault", async () => {
    const failed = (await runVisible(id, "starter.py")).filter(({ passed }) => !passed);
    expect(failed).not.toEqual([]);
    for (const task of failed) expect.soft(diagnose(task)[0]?.kind, task.question).toBe(FAULTS[id]);
  });

  test("no detector fires on the main solution", async () => {
    const passed = (await runVisible(id, "solutions/main.py")).filter(({ passed }) => passed);
    expect(passed).not.toEqual([]);
    expect(passed.flatMap((task) => diagnose(task))).toEqual([]);
  });
});

test.each(["shrinks-the-newest", "both-ends"])(
  "04's %s is led to the result that it cut unread",
  async (name) => {
    const failed = (await runVisible("04", `near-misses/${name}.py`)).filter(({ passed }) => !passed);
    expect(failed).not.toEqual([]);
    for (const task of failed)
      expect
        .soft(diagnose(task)[0]?.message)
        .toMatch(/before the model had read it|Let the model read a result/);
  },
);
