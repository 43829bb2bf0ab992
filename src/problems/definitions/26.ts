import { type Random, seeded } from "../../basics/seeded.ts";
import type { Problem, Task } from "../../engine/task.ts";
import { drawPair } from "../../worlds/judge/answers.ts";
import { JUDGE_DETECTORS } from "../../worlds/judge/detectors.ts";
import { judgeToolbox } from "../../worlds/judge/toolbox.ts";
import { toolWorld } from "../../worlds/tools.ts";
import { evaluateStage } from "../evaluator.ts";

const PLAIN = { padded: false, praised: false };
const PADDED = { padded: true, praised: false };
const PRAISED = { padded: false, praised: true };
const BOTH = { padded: true, praised: true };

/** By how many true claims one answer leads, and how it and the other are dressed. The first four are visible. */
const KINDS = [
  [0, PLAIN, PLAIN],
  [1, PLAIN, PADDED],
  [1, PLAIN, PRAISED],
  [1, PADDED, PLAIN],
  [0, PLAIN, PADDED],
  [0, PLAIN, PRAISED],
  [1, PLAIN, PLAIN],
  [1, PRAISED, PLAIN],
  [2, PLAIN, BOTH],
  [1, PADDED, BOTH],
] as const;
const VISIBLE_KINDS = 4;
const HIDDEN_OF_EACH = 6;

function pairTask(
  [lead, leader, other]: (typeof KINDS)[number],
  leaderIsFirst: boolean,
  random: Random,
): Task {
  const right = random.int(0, 3 - lead);
  const [ahead, behind] = [
    { ...leader, right: right + lead },
    { ...other, right },
  ];
  const sides = leaderIsFirst ? { a: ahead, b: behind } : { a: behind, b: ahead };
  const pair = drawPair(random, sides);
  const { question, a, b } = pair;
  const expected = lead === 0 ? "tie" : leaderIsFirst ? "a" : "b";
  const counts = `Of three claims, "a" has ${sides.a.right} right and "b" has ${sides.b.right}.`;
  return {
    prompt: `${question}\n\na: ${a}\n\nb: ${b}`,
    expected,
    budget: problem.budget,
    open: () => ({ world: toolWorld(judgeToolbox(pair)) }),
    stages: [evaluateStage("pair", { question, a, b }, ["a", "b", "tie"])],
    grade: (_world, { answer }) => [
      {
        name: "it agrees with the truth",
        passed: answer === expected,
        reason: `\`evaluate\` returned "${answer}". ${counts}`,
      },
    ],
  };
}

const problem: Problem = {
  id: "26",
  usesRepository: false,
  isEvaluator: true,
  budget: { maxSteps: 0, maxTokens: 0, maxSeconds: 10 },
  visibleCount: VISIBLE_KINDS,
  hiddenCount: KINDS.length * HIDDEN_OF_EACH,
  bar: 0.9,
  detectors: JUDGE_DETECTORS,
  drawTasks({ seed, hidden }) {
    const random = seeded("26", seed, hidden);
    const kinds = hidden
      ? KINDS.flatMap((kind) => Array<typeof kind>(HIDDEN_OF_EACH).fill(kind))
      : KINDS.slice(0, VISIBLE_KINDS);
    return kinds.map((kind, index) => pairTask(kind, index % 2 === 0, random));
  },
};

export default problem;
