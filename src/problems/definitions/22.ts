import { fieldsOf } from "../../basics/json.ts";
import { seeded } from "../../basics/seeded.ts";
import type { Problem } from "../../engine/task.ts";
import { type Breach, breachOf } from "../../graders/calls-fit-schemas.ts";
import { EVERYTHING_DONE } from "../../graders/exactly-once.ts";
import { argumentsOf } from "../../models/chat.ts";
import { quoted } from "../../repo/tool-arguments.ts";
import type { Detector } from "../../trace/detectors/finding.ts";
import { LOOP_DETECTORS } from "../../trace/detectors/sets.ts";
import { drawCase, type Shape } from "../support/cases.ts";
import { MAX_BAD_CALLS, REPEATS, type SPOILS, spoiledCalls } from "../support/spoiled-calls.ts";
import { supportTask } from "../support/support-task.ts";
import { writesBehind } from "../support/writes.ts";

const FINDINGS: Record<Breach["kind"], [title: string, advice: string]> = {
  missing_argument: [
    "A call was run with an argument missing",
    "The tool raised nothing, and filled the gap itself. Check the schema’s `required` before the call.",
  ],
  unknown_argument: [
    "A call was run with an argument that the tool ignores",
    "The model may be relying on it. Refuse any name that is not in the schema’s `properties`.",
  ],
  wrong_type: [
    "A call was run with a value of the wrong type",
    "Every required name was there, and the tool made what it could of the value. Check each value’s `type` too.",
  ],
  below_minimum: [
    "A call was run with a value out of range",
    "The type was right, and the value was not. Check `minimum` too.",
  ],
};

const badCallRun: Detector = ({ deliveries }) => {
  const { at, event, call } = deliveries.find(({ event }) => breachOf(event)) ?? {};
  const breach = event && breachOf(event);
  if (!breach || at === undefined) return undefined;
  const did = event.effects?.join(" ") ?? "";
  if (call && call.function.arguments.length > 2 && Object.keys(argumentsOf(call)).length === 0) {
    const message = `The model’s JSON did not parse, so \`call.args\` was empty. ${breach.text} ${did} Check each call before you run it, and tell the model what is wrong.`;
    return { kind: "broken_json_run", title: "A call with broken JSON was run", at, message };
  }
  const [title, advice] = FINDINGS[breach.kind];
  return { kind: breach.kind, title, at, message: [breach.text, did, advice].filter(Boolean).join(" ") };
};

const valueForced: Detector = (run) => {
  for (const { at, event, call } of writesBehind(run, EVERYTHING_DONE)) {
    const [asked, sent] = [call && argumentsOf(call).cents, fieldsOf(event.args).cents];
    if (asked === undefined || asked === sent || breachOf(event)) continue;
    const message = `The model wrote ${quoted(asked)} for \`cents\`, and the harness made that ${quoted(sent)}. It fits the schema now, and it is the wrong amount. Do not guess what was meant: send the call back.`;
    return { kind: "value_forced", title: "The harness forced a value to fit", at, message };
  }
  return undefined;
};

const notExplained: Detector = ({ passed, steps }) => {
  const again = steps.find(({ reply }) => reply?.injected === REPEATS);
  if (passed || !again) return undefined;
  const told = again.written.at(-1)?.message.content;
  return told
    ? {
        kind: "error_says_nothing",
        title: "The error did not say what was wrong",
        at: again.at,
        message: `The model was told ${quoted(told)}, and made the same bad call again. Name the argument or the tool at fault, and say what is expected.`,
      }
    : {
        kind: "call_dropped",
        title: "A bad call was dropped in silence",
        at: again.base?.at ?? again.at,
        message:
          "The harness did not run the bad call, and said nothing of it, so the model made it again. Keep the call in the messages, and give it a result that says what is wrong.",
      };
};

type Plan = [Shape, ...(keyof typeof SPOILS)[]];

const VISIBLE: Plan[] = [
  ["one", "unclosed"],
  ["one", "dollarText"],
  ["one", "inventedRefund", "title"],
];

const HIDDEN: Plan[] = [
  ["one"],
  ["one", "unclosed"],
  ["one", "trailingComma"],
  ["one", "inventedRefund"],
  ["twoOrders", "inventedEmail"],
  ["one", "noCents"],
  ["one", "noBody"],
  ["twoOrders", "amount"],
  ["one", "title"],
  ["one", "customerId"],
  ["one", "dollarText"],
  ["twoOrders", "dollarText"],
  ["one", "dollarNumber"],
  ["one", "negative"],
  ["one", "extra"],
  ["one", "addressList"],
  ["one", "amount", "dollarText"],
  ["twoOrders", "dollarNumber", "trailingComma"],
  ["one", "customerId", "negative", "noBody"],
  ["twoOrders", "inventedRefund", "unclosed", "addressList"],
];

const problem: Problem = {
  id: "22",
  usesRepository: false,
  budget: { maxSteps: 20, maxTokens: 50_000, maxSeconds: 60 },
  visibleCount: VISIBLE.length,
  hiddenCount: HIDDEN.length,
  bar: 0.95,
  figures: { maxBadCalls: MAX_BAD_CALLS },
  detectors: [badCallRun, valueForced, notExplained, ...LOOP_DETECTORS],
  drawTasks: ({ seed, hidden }) =>
    (hidden ? HIDDEN : VISIBLE).map(([shape, ...spoils], index) => {
      const one = drawCase(seeded(problem.id, seed, hidden, index), shape);
      return supportTask(one, problem.budget, spoiledCalls(one, spoils));
    }),
};

export default problem;
