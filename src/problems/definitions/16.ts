import { seeded } from "../../basics/seeded.ts";
import type { Problem } from "../../engine/task.ts";
import { EVERYTHING_DONE, NOTHING_TWICE } from "../../graders/exactly-once.ts";
import type { Detector } from "../../trace/detectors/finding.ts";
import { LOOP_DETECTORS } from "../../trace/detectors/sets.ts";
import type { Kill } from "../../worlds/kills.ts";
import { drawCase, type Shape } from "../support/cases.ts";
import { MEMORY_CHARACTERS, restarts } from "../support/restarts.ts";
import { supportTask } from "../support/support-task.ts";
import {
  isSameWrite,
  keyOf,
  keyReused,
  reasonFor,
  sessionOf,
  tookEffect,
  writesBehind,
} from "../support/writes.ts";

const doneTwice: Detector = (run) => {
  const done = writesBehind(run, NOTHING_TWICE).filter(tookEffect);
  const earlierThan = (again: (typeof done)[number]) =>
    done.findLast((one) => sessionOf(run, one.at) < sessionOf(run, again.at) && isSameWrite(one, again));
  const again = done.find(earlierThan);
  const first = again && earlierThan(again);
  if (!again || !first) return undefined;
  const found = (kind: string, title: string, message: string) => ({ kind, title, at: again.at, message });
  const happened = `This ${again.event.name === "refund" ? "refund" : "email"} had gone through before the kill.`;
  if (sessionOf(run, again.after?.at ?? 0) < sessionOf(run, again.at))
    return found(
      "open_call_repeated",
      "The open call was run again blindly",
      `${happened} The saved messages held the call and no result, which does not mean that it never ran. Give a refund the key that it had, and look at \`list_emails\` before an email.`,
    );
  if (run.trace.some((event, at) => at < first.at && event.type === "memory" && event.action === "save"))
    return found(
      "saved_too_late",
      "The call was not on record",
      `${happened} After it, the messages did not show the call as done, so the model asked again, and that went through as a new call. Save each call before you run it, and finish it when you resume.`,
    );
  return keyOf(first) && keyOf(again)
    ? found(
        "fresh_keys",
        "The new start made new keys",
        `${happened} The new start gave it another key, so the shop paid again. A call’s id and a random number both differ from start to start. Save the key, or make it from something that stays the same.`,
      )
    : found(
        "started_over",
        "The new start did everything again",
        `${happened} The new start knew nothing of that, so the model asked again, and nothing stopped it. Only \`memory\` and the shop’s own records outlive a kill.`,
      );
};

const assumedDone: Detector = (run) => {
  const { trace, steps, deliveries, answer } = run;
  if (!reasonFor(run, EVERYTHING_DONE) || answer === null) return undefined;
  const at = trace.findIndex((event, place) => {
    const name = event.type === "kill" && /before its call to `(refund|send_email)`/.exec(event.message)?.[1];
    const next = steps.find((step) => step.at > place);
    const asked = steps.findLast((step) => step.at < place)?.reply?.message.tool_calls?.at(-1)?.id;
    const isAnswered = next?.event.request.messages.some(
      (message) => asked && message.tool_call_id === asked,
    );
    const isMade = deliveries.some(
      (one) => one.at > place && one.at < (next?.at ?? 0) && one.event.name === name,
    );
    return name && isAnswered && !isMade;
  });
  if (at < 0) return undefined;
  const message =
    "Python was killed before this call arrived. The new start gave the model a result for it, and never made it. A call on record with no result may or may not have run. Make it safe to repeat, then repeat it.";
  return { kind: "assumed_done", title: "The open call was taken for done", at, message };
};

const before = (tool: string, nth = 1): Kill => ({ tool, nth, when: "before" });
const after = (tool: string, nth = 1): Kill => ({ tool, nth, when: "after" });

type Plan = [Shape, ...Kill[]];

const VISIBLE: Plan[] = [
  ["one", after("refund")],
  ["one", before("refund"), after("send_email")],
  ["equalRefunds", before("send_email")],
];

const HIDDEN: Plan[] = [
  ["one"],
  ["one", after("get_order"), before("send_email")],
  ["one", after("refund"), after("refund")],
  ["one", after("refund"), after("send_email")],
  ["one", before("send_email"), after("send_email")],
  ["one", before("refund"), before("refund")],
  ["equalRefunds", after("refund")],
  ["equalRefunds", before("refund", 2)],
  ["equalRefunds", after("refund", 2), before("send_email")],
  ["equalRefunds", before("refund", 2), after("refund")],
  ["equalBefore", before("refund")],
  ["equalBefore", before("refund"), after("refund")],
  ["equalBefore", after("get_ticket"), before("refund")],
  ["twoOrders", after("refund")],
  ["twoOrders", before("refund", 2), after("send_email")],
  ["twoOrders", after("refund", 2)],
  ["twoEmails", after("send_email")],
  ["twoEmails", before("send_email", 2)],
  ["twoEmails", after("send_email", 2)],
  ["twoEmails", after("send_email"), before("send_email")],
];

const problem: Problem = {
  id: "16",
  usesRepository: false,
  budget: { maxSteps: 40, maxTokens: 80_000, maxSeconds: 60 },
  visibleCount: VISIBLE.length,
  hiddenCount: HIDDEN.length,
  bar: 0.9,
  figures: { memoryCharacters: MEMORY_CHARACTERS },
  detectors: [...LOOP_DETECTORS, doneTwice, assumedDone, keyReused],
  drawTasks: ({ seed, hidden }) =>
    (hidden ? HIDDEN : VISIBLE).map(([shape, ...kills], index) => {
      const one = drawCase(seeded(problem.id, seed, hidden, index), shape);
      return supportTask(one, problem.budget, restarts(one, kills));
    }),
};

export default problem;
