import type { Problem } from "../../engine/task.ts";
import { questionAbout } from "../../repo/questions.ts";
import { seeded } from "../../repo/seeded.ts";
import { repoTools } from "../../repo/tools.ts";
import { drawFacts } from "../draw-facts.ts";

/** A model that reads the whole file, and does not search it, must still fit the budget. */
const MAX_FILE_CHARACTERS = 30_000;

const problem: Problem = {
  id: "01",
  budget: { maxSteps: 6, maxTokens: 25_000, maxSeconds: 30 },
  visibleCount: 3,
  hiddenCount: 20,
  bar: 0.9,
  drawTasks(draw) {
    const { files, facts } = draw.repository;
    const toolbox = repoTools(files);
    return drawFacts(problem, draw, {
      label: "01",
      facts: facts.filter(({ path }) => (files.get(path)?.length ?? 0) <= MAX_FILE_CHARACTERS),
      described: "constants, defaults or settings in files of ordinary size",
    }).map((fact) => ({
      question: questionAbout(fact, seeded("01", draw.seed, fact), { nameFile: true }),
      expected: fact.value,
      budget: problem.budget,
      toolbox,
    }));
  },
};

export default problem;
