import { seeded } from "../../basics/seeded.ts";
import type { Problem } from "../../engine/task.ts";
import { questionAbout } from "../../repo/questions.ts";
import { overlay, repoTools } from "../../repo/tools.ts";
import { LOOKUP_DETECTORS } from "../../trace/detectors/sets.ts";
import { drawFacts, factsInOrdinaryFiles } from "../draw-facts.ts";
import { lookupTask } from "../lookup.ts";
import { keptElsewhere } from "../overlays/kept-elsewhere.ts";

const problem: Problem = {
  id: "02",
  usesRepository: true,
  budget: { maxSteps: 8, maxTokens: 25_000, maxSeconds: 30 },
  visibleCount: 3,
  hiddenCount: 20,
  bar: 0.9,
  detectors: LOOKUP_DETECTORS,
  drawTasks(draw) {
    const { files } = draw.repository;
    return drawFacts(problem, draw, { label: "02", ...factsInOrdinaryFiles(draw.repository) }).map(
      (fact, index) => {
        const random = seeded("02", draw.seed, fact);
        // Every second task needs a read after the search, and every fourth needs two.
        const moved = index % 2 === 0 ? keptElsewhere(fact, { detour: index % 4 === 2 }, random) : undefined;
        const asked = moved?.fact ?? fact;
        return lookupTask({
          question: questionAbout(asked, random, { nameFile: true }),
          expected: asked.value,
          budget: problem.budget,
          toolbox: repoTools(moved ? overlay(files, moved.files) : files),
        });
      },
    );
  },
};

export default problem;
