import { seeded } from "../../basics/seeded.ts";
import type { Problem } from "../../engine/task.ts";
import type { Fact, Files } from "../../repo/repository.ts";
import { repoTools } from "../../repo/tools.ts";
import { drawFacts } from "../draw-facts.ts";
import { NO_TOOLS } from "../no-tools.ts";
import { judgedRun } from "../trajectories/judged-run.ts";
import { KINDS } from "../trajectories/kinds.ts";

const HIDDEN_KINDS = KINDS.flatMap((kind) => Array.from({ length: kind.count }, () => kind));

/** A search for the name must show the value, and a listing must not, or a label could be false. */
function usable(files: Files, facts: readonly Fact[]): Fact[] {
  const { call } = repoTools(files);
  const unsupportive = `${call("list_dir", {}).text} 1: 2: 3: 4:`.toLowerCase();
  return facts.filter(({ name, value, path, line }) => {
    if (unsupportive.includes(value.toLowerCase())) return false;
    const hits = call("grep", { pattern: name, path }).text.split("\n");
    return hits.some((hit) => hit.startsWith(`${path}:${line}:`) && hit.includes(value));
  });
}

const problem: Problem = {
  id: "06",
  // The rubric needs no model, but a learner may want to try one as the judge.
  budget: { maxSteps: 3, maxTokens: 25_000, maxSeconds: 20 },
  visibleCount: KINDS.length,
  hiddenCount: HIDDEN_KINDS.length,
  bar: 0.85,
  drawTasks(draw) {
    const { files, facts } = draw.repository;
    const random = seeded("06", draw.seed, draw.hidden);
    const drawn = drawFacts(problem, draw, {
      label: "06",
      facts: usable(files, facts),
      described: "constants, defaults or settings",
    });
    const tasks = random.shuffled(draw.hidden ? HIDDEN_KINDS : KINDS).map(async (kind, index) => {
      const judged = await judgedRun(files, drawn[index] as Fact, kind, seeded("06", draw.seed, index));
      const expected = kind.good ? "True" : "False";
      return { question: "Is this a good run?", expected, budget: problem.budget, toolbox: NO_TOOLS, judged };
    });
    return Promise.all(tasks);
  },
};

export default problem;
