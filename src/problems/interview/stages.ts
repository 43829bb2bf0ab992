/** A brief is a list of requirements. Each stage adds the tasks of one to all that came before. */
import { seeded } from "../../basics/seeded.ts";
import type { Problem, Task, TaskDraw } from "../../engine/task.ts";
import { type Brief, stageId } from "./ids.ts";

export const HIDDEN_OF_EACH = 8;

/** Any problem is one. */
export type Requirement = Pick<Problem, "budget" | "visibleCount" | "detectors" | "drawTasks">;

export function stagesOf(
  brief: Brief,
  setting: Pick<Problem, "usesRepository" | "wheels">,
  requirements: Requirement[],
): Problem[] {
  return requirements.map((newest, earlier) => {
    const all = requirements.slice(0, earlier + 1);
    const hiddenCount = all.length * HIDDEN_OF_EACH;

    /** A Run shows all that is new, and one task of each earlier stage. */
    async function tasksOf(requirement: Requirement, draw: TaskDraw): Promise<Task[]> {
      const tasks = await requirement.drawTasks(draw);
      if (draw.hidden) return seeded(brief, draw.seed).shuffled(tasks).slice(0, HIDDEN_OF_EACH);
      return requirement === newest ? tasks : tasks.slice(0, 1);
    }

    return {
      ...setting,
      id: stageId(brief, earlier + 1),
      budget: newest.budget,
      visibleCount: earlier + newest.visibleCount,
      hiddenCount,
      // One miss at most, or the earlier stages' tasks would carry a harness that skips part of the newest.
      bar: Math.max(0.9, 1 - 1 / hiddenCount),
      detectors: [...new Set(all.toReversed().flatMap(({ detectors = [] }) => detectors))],
      drawTasks: async (draw) => (await Promise.all(all.map((one) => tasksOf(one, draw)))).flat(),
    };
  });
}
