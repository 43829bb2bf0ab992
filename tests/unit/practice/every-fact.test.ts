import { expect, test } from "vitest";
import { seeded } from "../../../src/basics/seeded.ts";
import { loadRepository } from "../../../src/cli/repository.ts";
import { playTask } from "../../../src/engine/play-task.ts";
import { practiceModel } from "../../../src/models/practice/index.ts";
import { lookupTask } from "../../../src/problems/lookup.ts";
import { questionAbout } from "../../../src/repo/questions.ts";
import { repoTools } from "../../../src/repo/tools.ts";
import { loop } from "./play.ts";

test("every fact of the repository is found, in one wording or another", async () => {
  const { files, facts } = await loadRepository(process.env.COURSE_REPOSITORY || undefined);
  const budget = { maxSteps: 6, maxTokens: 25_000, maxSeconds: 30 };
  const missed: string[] = [];
  for (const fact of facts) {
    const question = questionAbout(fact, seeded(fact), { nameFile: true });
    const task = { question, expected: fact.value, budget, toolbox: repoTools(files) };
    const { failure } = await playTask(lookupTask(task), practiceModel, (calls) => loop()(calls, task));
    if (failure) missed.push(`${question} ${failure.message}`);
  }
  expect(missed.join("\n")).toBe("");
});
