import type { Problem, Toolbox } from "../../engine/task.ts";
import { drawLookAlikes } from "../overlays/look-alikes.ts";
import { FAULT_CHANCE, type Setting, unreliableTools } from "../toolboxes/unreliable.ts";

const problem: Problem = {
  id: "07",
  budget: { maxSteps: 15, maxTokens: 25_000, maxSeconds: 90 },
  visibleCount: 3,
  hiddenCount: 30,
  bar: 0.9,
  figures: { faultPercent: Math.round(3 * FAULT_CHANCE * 100) },
  drawTasks: (draw) =>
    Promise.all(
      drawLookAlikes(problem, draw).map(async ({ task, fact, files }, index) => {
        const setting = { honest: task.toolbox, files, fact, salt: [draw.seed, fact.path, fact.name] };
        const showsALie = !draw.hidden && index === 0;
        return { ...task, toolbox: showsALie ? await lyingAtOnce(setting) : unreliableTools(setting) };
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
