import { afterAll, describe, expect, test } from "vitest";
import { closePython, runFile } from "../../../scripts/calibration/measure.ts";
import { loadRepository } from "../../../src/cli/repository.ts";
import { outcomeOf, passesNeeded } from "../../../src/engine/score.ts";
import { BRIEFS, STAGE_COUNT, stageId } from "../../../src/problems/interview/ids.ts";
import { loadProblem } from "../../../src/problems/load.ts";

/** `INTERVIEW_SEEDS=20` tries more draws. */
const SEEDS = Array.from({ length: Number(process.env.INTERVIEW_SEEDS ?? 1) }, (_, index) => index + 1);
const NUMBERS = Array.from({ length: STAGE_COUNT }, (_, index) => index + 1);
const repository = await loadRepository();

afterAll(closePython);

describe.each(BRIEFS)("%s", async (brief) => {
  const stages = await Promise.all(NUMBERS.map((number) => loadProblem(stageId(brief, number))));
  const prompts = (tasks) => tasks.map(({ prompt }) => prompt);

  test("a stage's tasks start with those of the stage before, and are as many as it says", async () => {
    let before = [];
    for (const stage of stages) {
      const hidden = prompts(await stage.drawTasks({ repository, seed: 3, hidden: true }));
      expect(hidden).toHaveLength(stage.hiddenCount);
      expect(hidden.slice(0, before.length)).toEqual(before);
      expect(await stage.drawTasks({ repository, seed: 3, hidden: false })).toHaveLength(stage.visibleCount);
      before = hidden;
    }
  });

  test.each(SEEDS.flatMap((seed) => NUMBERS.map((number) => [number, seed])))(
    "reference %i clears its stage and the earlier ones, and not the next (seed %i)",
    async (number, seed) => {
      const tried = stages.slice(0, number + 1);
      const tasks = await tried.at(-1).drawTasks({ repository, seed, hidden: true });
      const results = await runFile(`src/content/interview/${brief}/${number}.py`, tasks);
      const cleared = tried.map(
        ({ hiddenCount, bar }) =>
          outcomeOf(results.slice(0, hiddenCount), passesNeeded(hiddenCount, bar)).solved,
      );
      const failures = results.map(({ failure }, index) => failure && `${index}: ${failure.message}`);
      expect(cleared, failures.filter(Boolean).join("\n")).toEqual(tried.map((_, index) => index < number));
    },
  );
});
