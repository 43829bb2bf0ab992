import { seeded } from "../../basics/seeded.ts";
import { RUN } from "../../engine/stages.ts";
import type { Problem, Task } from "../../engine/task.ts";
import { exactAnswer } from "../../graders/exact-answer.ts";
import { AS_WRITTEN } from "../../repo/questions.ts";
import { overlay, repoTools } from "../../repo/tools.ts";
import { badHandOver } from "../../trace/detectors/ending.ts";
import { resultLost, stoppedEarly } from "../../trace/detectors/loop.ts";
import { questionDropped, questionNotSent } from "../../trace/detectors/question.ts";
import { toolWorld } from "../../worlds/tools.ts";
import { CACHE_DETECTORS } from "../handbook/detectors.ts";
import { settingMoves } from "../handbook/script.ts";
import { drawSite, REGIONS, type Region, SETTINGS_MODULE } from "../handbook/site.ts";
import { siteTools } from "../handbook/site-tools.ts";

const problem: Problem = {
  id: "21",
  usesRepository: true,
  budget: { maxSteps: 12, maxTokens: 16_000, maxSeconds: 60, cachedRate: 0.1 },
  visibleCount: 3,
  hiddenCount: 12,
  bar: 0.9,
  // A long text that is sent again at every step is no fault here, so the detectors of spending are left out.
  detectors: [...CACHE_DETECTORS, questionNotSent, questionDropped, resultLost, stoppedEarly, badHandOver],
  drawTasks({ repository, seed, hidden }) {
    const random = seeded("21", seed, hidden);
    const { handbook, settings, files } = drawSite(random);
    const tools = repoTools(overlay(repository.files, files));
    return settings
      .slice(0, hidden ? problem.hiddenCount : problem.visibleCount)
      .map((setting, index): Task => {
        const [first, other] = random.shuffled(REGIONS) as [Region, Region];
        const last = index % 3 === 2 ? other : first;
        const state = { handbook, regions: [first, last] as [Region, Region], jobs: random.int(100, 800) };
        const expected = setting.entry.values[last];
        const question = `What is the value of \`${setting.name}\` in \`${SETTINGS_MODULE}\`, for the region that is in service? ${AS_WRITTEN}`;
        return {
          prompt: question,
          expected,
          budget: problem.budget,
          clock: { secondsPerStep: 3 },
          open() {
            const toolbox = siteTools(tools, state);
            const names = tools.schemas.map((schema) => schema.function.name);
            const moves = settingMoves(setting, toolbox.region);
            return { world: toolWorld(toolbox), script: { question, tools: names, moves } };
          },
          stages: [RUN],
          grade: (_world, run) => [exactAnswer(expected, run)],
        };
      });
  },
};

export default problem;
