import { seeded } from "../../basics/seeded.ts";
import type { Problem } from "../../engine/task.ts";
import { textOf } from "../../models/chat.ts";
import type { Detector } from "../../trace/detectors/finding.ts";
import { resultLost, stoppedEarly } from "../../trace/detectors/loop.ts";
import { questionDropped, questionNotSent } from "../../trace/detectors/question.ts";
import { figure } from "../../trace/wording.ts";
import { bundledPackages } from "../../worlds/project/packages.ts";
import { codingTask } from "../coding/coding-task.ts";
import { repeated } from "../coding/draw-bugs.ts";
import { type Flood, flooded } from "../coding/flood.ts";
import { testRuns } from "../coding/trace-facts.ts";

const LONG_LINE = 10_000;

const tooMuchSent: Detector = (run) => {
  if (run.failure?.kind !== "tokens") return undefined;
  const { messages = [] } = run.steps.at(-1)?.event.request ?? {};
  const sizes = run.steps.at(-1)?.event.sizes.messages ?? [];
  const most = Math.max(...sizes);
  const largest = messages[sizes.indexOf(most)];
  const test = testRuns(run)[0];
  if (!largest || !test || most < run.budget.maxTokens / 4) return undefined;
  const text = textOf(largest);
  const longest = text.split("\n").reduce((length, line) => Math.max(length, line.length), 0);
  const size = `${figure(most)} tokens, and the whole budget is ${figure(run.budget.maxTokens)}`;
  return longest > Math.max(LONG_LINE, text.length * 0.8)
    ? {
        kind: "long_line",
        title: "One line ate the budget",
        at: test.at,
        message: `The harness kept few lines, but one of them has ${figure(longest)} characters. The result is ${size}. Limit the length of a line too.`,
      }
    : {
        kind: "flooded",
        title: "The test output ate the budget",
        at: test.at,
        message: `What the harness passed on is ${size}. Nearly all of it is routine. Decide in your code what the model gets to see.`,
      };
};

const valueCut: Detector = (run) => {
  const test = testRuns(run)[0];
  const [line = "", value] = test?.result.match(/^\S+ (?:WARNING|ERROR) .{0,200} ([0-9a-f]{10})$/m) ?? [];
  if (!test || !value || run.failure?.kind !== "check") return undefined;
  const sent = run.steps.flatMap(({ written }) => written.map(({ message }) => textOf(message))).join("\n");
  if (sent.includes(value)) return undefined;
  const lines = test.result.split("\n");
  const logged = lines.filter((one) => / (DEBUG|INFO) /.test(one));
  const [head, tail] = [logged[0], logged.at(-1)].map((one) => one !== undefined && sent.includes(one));
  const [kind, kept] =
    head && tail
      ? ["kept_both_ends", "kept the start and the end"]
      : head
        ? ["kept_head", "kept the start"]
        : tail
          ? ["kept_tail", "kept the end"]
          : ["value_cut", "left it out"];
  const message = `The value is on line ${figure(lines.indexOf(line) + 1)} of ${figure(lines.length)}, and the harness ${kept}. It can be anywhere. Choose lines by what they say, or save the output and tell the model where.`;
  return { kind, title: "The harness cut out the value", at: test.at, message };
};

const SHOWN = {
  setting: "FEED_REVISION",
  wording: "sync.handshake: {setting} is {offered}, but the service is at",
  tokens: 30_000,
};
const VISIBLE: Flood[] = [
  { ...SHOWN, where: "middle", dumpLevel: "DEBUG" },
  { ...SHOWN, where: "start", dumpLevel: "ERROR" },
  { ...SHOWN, where: "end", dumpLevel: "DEBUG" },
];
const HIDDEN_SETTINGS = ["SCHEMA_TAG", "SIGNING_KEY_ID", "PROTOCOL_BUILD"];
const HIDDEN_WORDINGS = [
  "sync.auth: refused {setting} {offered}, expected",
  "sync.session: {offered} has been retired. Set {setting} to",
  "sync.pool: connection 3 was closed, because its {setting} is not",
];
const HIDDEN_PLACES = repeated<Flood["where"]>({ start: 3, middle: 6, end: 3 });
const HIDDEN_TOKENS = [...Array<number>(8).fill(30_000), 40_000, 50_000, 80_000, 200_000];

const problem: Problem = {
  id: "13",
  usesRepository: false,
  wheels: "pytest",
  budget: { maxSteps: 15, maxTokens: 24_000, maxSeconds: 60 },
  visibleCount: VISIBLE.length,
  hiddenCount: HIDDEN_PLACES.length,
  bar: 0.9,
  figures: { leastTokens: Math.min(...HIDDEN_TOKENS), mostTokens: Math.max(...HIDDEN_TOKENS) },
  detectors: [questionNotSent, questionDropped, resultLost, stoppedEarly, tooMuchSent, valueCut],
  async drawTasks({ seed, hidden }) {
    const random = seeded(problem.id, seed, hidden);
    const sizes = random.shuffled(HIDDEN_TOKENS);
    const hiddenFloods = HIDDEN_PLACES.map(
      (where, index): Flood => ({
        where,
        setting: random.pick(HIDDEN_SETTINGS),
        wording: random.pick(HIDDEN_WORDINGS),
        tokens: sizes[index] as number,
        dumpLevel: index % 2 ? "ERROR" : "DEBUG",
      }),
    );
    const packages = await bundledPackages();
    return Promise.all(
      (hidden ? hiddenFloods : VISIBLE).map(async (flood, index) => {
        const own = seeded(problem.id, seed, hidden, index);
        return codingTask({ ...(await flooded(own.pick(packages), flood, own)), budget: problem.budget });
      }),
    );
  },
};

export default problem;
