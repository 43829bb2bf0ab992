import type { Problem } from "../../engine/task.ts";
import { LOOKUP_DETECTORS } from "../../trace/detectors/sets.ts";
import { lookupTask } from "../lookup.ts";
import { drawLookAlikes } from "../overlays/look-alikes.ts";

const problem: Problem = {
  id: "05",
  usesRepository: true,
  budget: { maxSteps: 15, maxTokens: 25_000, maxSeconds: 90 },
  visibleCount: 3,
  hiddenCount: 30,
  bar: 0.9,
  detectors: LOOKUP_DETECTORS,
  drawTasks: (draw) => drawLookAlikes(problem, draw).map(({ lookup }) => lookupTask(lookup)),
};

export default problem;
