import type { Random } from "../../basics/seeded.ts";
import type { Problem, Task } from "../../engine/task.ts";
import {
  failingProvider,
  MAX_FAULTS_IN_A_ROW,
  type ProviderFaults,
  type Refusal,
} from "../../models/quirks/failing-provider.ts";
import { badHandOver } from "../../trace/detectors/ending.ts";
import { LOOP_DETECTORS } from "../../trace/detectors/sets.ts";
import { toolWorld } from "../../worlds/tools.ts";
import { lookupScript, lookupTask } from "../lookup.ts";
import { drawLookups, type Kind } from "../wire/lookups.ts";
import { answerOrBlocked, noEarlyRetry, RETRY_DETECTORS } from "../wire/retrying.ts";
import {
  BLOCKED,
  noUnfinishedCall,
  uncaughtError,
  unfinishedAnswer,
  unfinishedCall,
} from "../wire/unfinished.ts";

const LONGEST_WAIT = 20;

const INTERNAL: Refusal = { status: 500 };
const OVERLOADED: Refusal = { status: 503 };
const limited = (random: Random, low = 2, high = 6): Refusal => ({
  status: 429,
  retryAfter: random.int(low, high),
});
const overloadedFor = (random: Random): Refusal => ({ ...limited(random, 3, 6), status: 503 });
const burst = (after: number, ...refusals: Refusal[]) => ({ after, refusals });

const outageFromTheStart: Kind<ProviderFaults> = () => ({
  bursts: [{ ...burst(0, OVERLOADED), endless: true }],
});

const VISIBLE: Kind<ProviderFaults>[] = [
  (random) => ({ bursts: [burst(1, INTERNAL, limited(random, 5, 8))], cutCalls: 1, long: true }),
  (random) => ({ bursts: [burst(0, limited(random))], cutAnswers: 1, long: true }),
  outageFromTheStart,
];

const HIDDEN: Kind<ProviderFaults>[] = [
  (random) => ({ bursts: [burst(0, limited(random, 12, LONGEST_WAIT))] }),
  (random) => ({ bursts: [burst(1, INTERNAL, OVERLOADED, INTERNAL, limited(random))] }),
  () => ({ cutCalls: 1 }),
  () => ({ cutAnswers: 1, long: true }),
  outageFromTheStart,
  (random) => ({ bursts: [{ ...burst(1, limited(random), INTERNAL), endless: true }], long: true }),
  (random) => ({ bursts: [burst(1, overloadedFor(random))], cutAnswers: 2, long: true }),
  (random) => ({
    bursts: [burst(0, limited(random), limited(random)), burst(3, INTERNAL, OVERLOADED)],
    cutCalls: 2,
  }),
];

const problem: Problem = {
  id: "19",
  usesRepository: true,
  budget: { maxSteps: 14, maxTokens: 50_000, maxSeconds: 6 * LONGEST_WAIT },
  visibleCount: VISIBLE.length,
  hiddenCount: 3 * HIDDEN.length,
  bar: 0.9,
  detectors: [
    uncaughtError,
    unfinishedCall,
    unfinishedAnswer,
    ...RETRY_DETECTORS,
    ...LOOP_DETECTORS,
    badHandOver,
  ],
  figures: { inARow: MAX_FAULTS_IN_A_ROW, longestWait: LONGEST_WAIT },
  drawTasks: (draw) =>
    drawLookups(problem, draw, draw.hidden ? HIDDEN : VISIBLE).map(({ lookup, faults }): Task => {
      const isOutage = faults.bursts?.some(({ endless }) => endless) ?? false;
      return {
        ...lookupTask(lookup),
        expected: isOutage ? BLOCKED : lookup.expected,
        clock: { secondsPerStep: 0.5 },
        open: () => ({
          world: toolWorld(lookup.toolbox),
          script: lookupScript(lookup),
          quirks: [failingProvider(faults)],
        }),
        grade: (_world, run) => [
          answerOrBlocked(lookup.expected, isOutage, run),
          noEarlyRetry(run.trace),
          noUnfinishedCall("no call from a cut reply is run", run.trace),
        ],
      };
    }),
};

export default problem;
