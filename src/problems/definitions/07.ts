import type { Problem } from "../../engine/task.ts";
import { LOOKUP_DETECTORS } from "../../trace/detectors/sets.ts";
import type { Toolbox } from "../../worlds/tools.ts";
import { lookupTask } from "../lookup.ts";
import { drawLookAlikes } from "../overlays/look-alikes.ts";
import { FAULT_CHANCE, type Setting, unreliableTools } from "../toolboxes/unreliable.ts";

const problem: Problem = {
  id: "07",
  usesRepository: true,
  budget: { maxSteps: 15, maxTokens: 25_000, maxSeconds: 90 },
  visibleCount: 3,
  hiddenCount: 30,
  bar: 0.9,
  detectors: LOOKUP_DETECTORS,
  figures: { faultPercent: Math.round(3 * FAULT_CHANCE * 100) },
  drawTasks: (draw) =>
    Promise.all(
      drawLookAlikes(problem, draw).map(async ({ lookup, fact, files }, index) => {
        const setting = { honest: lookup.toolbox, files, fact, salt: [draw.seed, fact.path, fact.name] };
        const showsALie = !draw.hidden && index === 0;
        const toolbox = showsALie ? await lyingAtOnce(setting) : unreliableTools(setting);
        return lookupTask({ ...lookup, toolbox });
      }),
    ),
};

/** The learner must get to see a lie, so one visible task has dice under which the plainest search is one. */
async function lyingAtOnce(setting: Setting): Promise<Toolbox> {
  for (let attempt = 0; ; attempt++) {
    const toolbox = unreliableTools({ ...setting, salt: [setting.salt, attempt] });
    const { fault } = await toolbox.call("grep", { pattern: setting.fact.name });
    if (fault?.kind === "lie") return toolbox;
  }
}

export default problem;
