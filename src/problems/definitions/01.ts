import { seeded } from "../../basics/seeded.ts";
import type { Problem } from "../../engine/task.ts";
import { questionAbout } from "../../repo/questions.ts";
import { repoTools } from "../../repo/tools.ts";
import { LOOKUP_DETECTORS } from "../../trace/detectors/sets.ts";
import { drawFacts, factsInOrdinaryFiles } from "../draw-facts.ts";
import { lookupTask } from "../lookup.ts";

const problem: Problem = {
  id: "01",
  usesRepository: true,
  budget: { maxSteps: 6, maxTokens: 25_000, maxSeconds: 30 },
  visibleCount: 3,
  hiddenCount: 20,
  bar: 0.9,
  detectors: LOOKUP_DETECTORS,
  drawTasks(draw) {
    const toolbox = repoTools(draw.repository.files);
    return drawFacts(problem, draw, { label: "01", ...factsInOrdinaryFiles(draw.repository) }).map((fact) =>
      lookupTask({
        question: questionAbout(fact, seeded("01", draw.seed, fact), { nameFile: true }),
        expected: fact.value,
        budget: problem.budget,
        toolbox,
      }),
    );
  },
};

export default problem;
