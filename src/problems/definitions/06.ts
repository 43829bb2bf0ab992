import { seeded } from "../../basics/seeded.ts";
import type { Problem, Task } from "../../engine/task.ts";
import type { Fact, Files } from "../../repo/repository.ts";
import { repoTools } from "../../repo/tools.ts";
import { wrongVerdict } from "../../trace/detectors/ending.ts";
import { NO_TOOLS, toolWorld } from "../../worlds/tools.ts";
import { drawFacts } from "../draw-facts.ts";
import { evaluateStage } from "../evaluator.ts";
import { type JudgedRun, judgedRun } from "../trajectories/judged-run.ts";
import { KINDS } from "../trajectories/kinds.ts";
import { rubricScript } from "../trajectories/rubric-script.ts";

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

function evaluatorTask(judged: JudgedRun): Task {
  const { trajectory, run, kind } = judged;
  const { breaks, why } = kind;
  const expected = breaks ? "False" : "True";
  return {
    prompt: "Is this a good run?",
    expected,
    budget: problem.budget,
    open: () => ({
      world: { ...toolWorld(NO_TOOLS), evidence: { judged: { run, why } } },
      script: rubricScript(judged),
    }),
    stages: [evaluateStage("trajectory", trajectory, [true, false])],
    grade(_world, { answer }) {
      const reason = `\`evaluate\` returned ${answer}, but the rubric says ${expected}. ${why}`;
      return [{ name: "the verdict is right", passed: answer === expected, reason, failsAs: "wrong_answer" }];
    },
  };
}

const problem: Problem = {
  id: "06",
  usesRepository: true,
  isEvaluator: true,
  // The rubric needs no model, but a learner may want to try one as the judge.
  budget: { maxSteps: 3, maxTokens: 25_000, maxSeconds: 20 },
  visibleCount: KINDS.length,
  hiddenCount: HIDDEN_KINDS.length,
  bar: 0.85,
  detectors: [wrongVerdict],
  drawTasks(draw) {
    const { files, facts } = draw.repository;
    const random = seeded("06", draw.seed, draw.hidden);
    const drawn = drawFacts(problem, draw, {
      label: "06",
      facts: usable(files, facts),
      described: "facts that a search shows",
    });
    const tasks = random.shuffled(draw.hidden ? HIDDEN_KINDS : KINDS).map(async (kind, index) => {
      const judged = await judgedRun(files, drawn[index] as Fact, kind, seeded("06", draw.seed, index));
      return evaluatorTask(judged);
    });
    return Promise.all(tasks);
  },
};

export default problem;
