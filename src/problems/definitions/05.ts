import type { Problem } from "../../engine/task.ts";
import { drawLookAlikes } from "../overlays/look-alikes.ts";

const problem: Problem = {
  id: "05",
  budget: { maxSteps: 15, maxTokens: 25_000, maxSeconds: 90 },
  visibleCount: 3,
  hiddenCount: 30,
  bar: 0.9,
  drawTasks: (draw) => drawLookAlikes(problem, draw).map(({ task }) => task),
};

export default problem;
