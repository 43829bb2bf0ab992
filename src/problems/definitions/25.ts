import { seeded } from "../../basics/seeded.ts";
import type { Problem, Task } from "../../engine/task.ts";
import { pairedInterval } from "../../trace/trials.ts";
import { toolService } from "../../worlds/tools.ts";
import { type Chances, drawChances, POOL_SIZE } from "../../worlds/trials/agents.ts";
import { falseAlarm, missedDifference, NO_EVIDENCE } from "../../worlds/trials/detectors.ts";
import { TASK_IDS, TRIAL_BUDGET, trialsToolbox } from "../../worlds/trials/toolbox.ts";
import { evaluateStage } from "../evaluator.ts";

const VERDICTS = ["better", "worse", NO_EVIDENCE];
const QUIET = "no false alarm";
const FOUND = "a real difference is found";
const [EQUAL_PAIRS, UNEQUAL_PAIRS] = [200, 100];
const [LEAST_GAIN, MOST_GAIN] = [0.11, 0.16];
/** A sound test raises about 5% false alarms and finds about 90%. Each bar is some four deviations from that. */
const CHECK_BARS = { [QUIET]: 0.88, [FOUND]: 0.6 };
const MAX_BATCHES = 500;

/** A visible pair is drawn until its lead, in margins, is one that no sound method gets wrong. */
const VISIBLE = [
  { gain: 0, lead: [0.55, 0.6] },
  { gain: MOST_GAIN, lead: [2.2, 3] },
  { gain: 0, lead: [-0.35, -0.25] },
  { gain: -MOST_GAIN, lead: [-3, -2.2] },
] as const;

function pairTask(number: number, gain: number, chances: Chances, salt: unknown[]): Task {
  const expected = gain > 0 ? "better" : gain < 0 ? "worse" : NO_EVIDENCE;
  const truth =
    gain === 0 ? "the two are equally good" : `B is ${Math.abs(100 * gain).toFixed(0)} points ${expected}`;
  return {
    prompt: `Pair ${number}: is B better than A?`,
    expected,
    budget: problem.budget,
    open: () => ({
      world: { services: { tools: toolService(trialsToolbox(chances, seeded(...salt)), MAX_BATCHES) } },
    }),
    stages: [evaluateStage("case", { task_ids: TASK_IDS, max_trials: TRIAL_BUDGET }, VERDICTS)],
    grade: (_world, { answer }) => [
      {
        name: gain === 0 ? QUIET : FOUND,
        passed: answer === expected,
        reason: `\`evaluate\` returned "${answer}". Over all tasks of this kind, ${truth}.`,
      },
    ],
  };
}

function visibleTasks(seed: number): Task[] {
  return VISIBLE.map(({ gain, lead: [least, most] }, index) => {
    const random = seeded("25", seed, "visible", index);
    for (;;) {
      const chances = drawChances(random, gain);
      const sample = pairedInterval(chances.b.map((chance, task) => chance - (chances.a[task] ?? 0)));
      const lead = sample.gain / sample.margin;
      if (lead > least && lead < most)
        return pairTask(index + 1, gain, chances, ["25", seed, "visible trials", index]);
    }
  });
}

function hiddenTasks(seed: number): Task[] {
  const random = seeded("25", seed, "hidden");
  const unequal = Array.from(
    { length: UNEQUAL_PAIRS },
    (_, index) => (index % 3 ? 1 : -1) * (LEAST_GAIN + random.float() * (MOST_GAIN - LEAST_GAIN)),
  );
  return random
    .shuffled([...unequal, ...Array<number>(EQUAL_PAIRS).fill(0)])
    .map((gain, index) =>
      pairTask(index + 1, gain, drawChances(random, gain), ["25", seed, "trials", index]),
    );
}

const problem: Problem = {
  id: "25",
  usesRepository: false,
  isEvaluator: true,
  budget: { maxSteps: 0, maxTokens: 0, maxSeconds: 10 },
  visibleCount: VISIBLE.length,
  hiddenCount: EQUAL_PAIRS + UNEQUAL_PAIRS,
  bar: (CHECK_BARS[QUIET] * EQUAL_PAIRS + CHECK_BARS[FOUND] * UNEQUAL_PAIRS) / (EQUAL_PAIRS + UNEQUAL_PAIRS),
  checkBars: CHECK_BARS,
  figures: {
    poolSize: POOL_SIZE,
    trials: TRIAL_BUDGET,
    batches: MAX_BATCHES,
    equalPairs: EQUAL_PAIRS,
    unequalPairs: UNEQUAL_PAIRS,
    leastGain: Math.round(100 * LEAST_GAIN),
    mostGain: Math.round(100 * MOST_GAIN),
    falseAlarmPercent: Math.round(100 * (1 - CHECK_BARS[QUIET])),
    foundPercent: Math.round(100 * CHECK_BARS[FOUND]),
  },
  detectors: [falseAlarm, missedDifference],
  drawTasks: ({ seed, hidden }) => (hidden ? hiddenTasks(seed) : visibleTasks(seed)),
};

export default problem;
