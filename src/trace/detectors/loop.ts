import { argumentsOf, type ToolCall, textOf } from "../../models/chat.ts";
import { askedKey, type Delivery, isError } from "../deliveries.ts";
import { contentKey } from "../message-changes.ts";
import { optionsOf } from "../options.ts";
import { ownWords } from "../passages.ts";
import { conversationOf, type Run } from "../run.ts";
import { callsOf, nextStep, type Step } from "../steps.ts";
import { isUnfinished } from "../unfinished.ts";
import { askedText, clip, count } from "../wording.ts";
import { callOf, expectedValue, mentions } from "./evidence.ts";
import type { Detector, Finding } from "./finding.ts";

const RESULT_LOST = { kind: "result_lost", title: "A result never reached the model" };

/** Whether the harness wrote something in `next` that may stand in for a result of the step before. */
function hasStandIn({ deliveries }: Run, step: Step, next: Step, call: ToolCall): boolean {
  if (next.written.some(({ message }) => message.tool_call_id === call.id)) return true;
  // The labels around another call's result stand in for nothing.
  if (deliveries.some(({ asker, passed }) => asker === step && passed?.step === next)) return false;
  return next.written.length > 0;
}

const holdsSome = ({ event, passed }: Delivery) =>
  passed && (passed.share > 0 || passed.message.role !== "tool" || !/\w/.test(event.result));

function lostCall(run: Run, step: Step, next: Step, call: ToolCall): Finding | undefined {
  const delivery = run.deliveries.find((one) => one.call === call);
  if (delivery && holdsSome(delivery)) return undefined;
  const asksAgain = callsOf(next).some((again) => askedKey(again) === askedKey(call));
  if (hasStandIn(run, step, next, call)) {
    // The harness's own words will do, unless the model has to ask again.
    const rightly =
      !delivery || delivery.event.fault || isError(delivery.event.result) || next.reply?.injected;
    if (run.passed || !asksAgain || rightly) return undefined;
    const message = `The harness ran ${callOf(delivery)}, but step ${next.number} has other words in place of the result, and the model asked again. See whether those words tell it what it needed.`;
    return { ...RESULT_LOST, at: delivery.at, message, unsure: true };
  }
  const what = delivery
    ? `The harness ran ${callOf(delivery)}, but the result is not in the request of step ${next.number}.`
    : `The model asked for \`${clip(askedText(call))}\`, but step ${next.number} holds no result for it.`;
  const message = `${what} The model knows only what is in \`messages\`${asksAgain ? ", so it asked again" : ""}. Append its request, then a tool message with the result.`;
  return { ...RESULT_LOST, at: delivery?.at ?? step.at, message };
}

export const resultLost: Detector = (run) => {
  for (const step of run.steps) {
    const next = nextStep(step);
    // The calls of a reply that was cut off are rightly left alone.
    if (!next || !step.reply || isUnfinished(step.event)) continue;
    for (const call of callsOf(step)) {
      const finding = lostCall(run, step, next, call);
      if (finding) return finding;
    }
  }
  return undefined;
};

export const stoppedEarly: Detector = ({ passed, answer, steps, deliveries, trace }) => {
  const last = steps.at(-1);
  const [call] = last ? callsOf(last) : [];
  if (passed || answer === null || !last || !call || isUnfinished(last.event)) return undefined;
  // It did go on, and was turned away.
  if (trace.slice(last.at).some(({ type }) => type === "provider_error" || type === "refused"))
    return undefined;
  const ran = deliveries.some((delivery) => delivery.call === call);
  // A harness may take its answer through a tool of its own.
  const given = callsOf(last).flatMap((one) => Object.values(argumentsOf(one)).map(String));
  if (!ran && given.some((value) => value.trim() && answer.includes(value.trim()))) return undefined;
  const then = ran
    ? "ran it and returned without showing the model the result"
    : "returned without running it";
  const message = `The model’s last reply was not an answer: it asked for \`${clip(askedText(call))}\`. The harness ${then}. Keep calling the model until a reply has no tool calls.`;
  return { kind: "stopped_early", title: "The harness stopped too early", at: last.at, message };
};

export const evidenceCut: Detector = (run) => {
  if (run.passed) return undefined;
  const value = expectedValue(run);
  const holds = ({ written }: Step) => written.some(({ message }) => mentions(textOf(message), value));
  for (const delivery of run.deliveries) {
    const { at, event, passed, asker } = delivery;
    if (!mentions(event.result, value)) continue;
    // What counts is what reached the model that asked, whoever read the result on the way.
    const readers = asker?.thread ?? run.steps;
    if (readers.some(holds)) return undefined;
    const next = readers.find((step) => step.at > at);
    if (
      !next ||
      (!passed && !(asker && ownWords(next.written.flatMap(({ index }) => next.passages[index] ?? []))))
    )
      continue;
    const between = passed && !readers.includes(passed.step) && holds(passed.step) ? passed.step : undefined;
    const message = between
      ? `The result of ${callOf(delivery)} holds the expected value, and step ${between.number} (${conversationOf(run, between)?.name ?? "a side call"}) read it, but what came back to step ${next.number} does not. Tell that call what to keep, word for word.`
      : `The result of ${callOf(delivery)} holds the expected value, but the request of step ${next.number} does not. Let the model read a result before you shorten or drop it, and keep the lines that matter.`;
    return { kind: "evidence_cut", title: "The harness cut out the answer", at, message };
  }
  return undefined;
};

const REPEATED = { kind: "repeated_request", title: "A request was repeated" };

const sameRequest: Detector = ({ steps }) => {
  // To ask again after a reply that was cut off or spoiled is a retry.
  const sent = steps.filter(({ reply, event }) => reply && !reply.injected && !isUnfinished(event));
  const isSame = ({ event: { request: one } }: Step, { event: { request: other } }: Step) =>
    one.messages.length === other.messages.length &&
    one.messages.every(
      (message, index) => contentKey(message) === contentKey(other.messages[index] ?? message),
    ) &&
    JSON.stringify([one.tools, optionsOf(one)]) === JSON.stringify([other.tools, optionsOf(other)]);
  const repeated = sent.find((step) => sent.some((earlier) => earlier.at < step.at && isSame(earlier, step)));
  const [first, second, ...more] = sent.filter((step) => repeated && isSame(step, repeated));
  if (!first || !second) return undefined;
  const also =
    more.length > 0
      ? `, and so ${more.length === 1 ? "does" : "do"} ${count(more.length, "later step")}`
      : "";
  const message = `Step ${second.number} sends exactly the request of step ${first.number}${also}. With nothing new to read, the model has no reason to reply differently.`;
  return { ...REPEATED, at: second.at, message };
};

/** Asking again after an error, or after the harness held a result back, is a retry and not a repeat. */
const sameCall: Detector = ({ steps, deliveries, passed: runPassed }) => {
  const answered: { key: string; step: Step }[] = [];
  for (const step of steps) {
    for (const call of callsOf(step)) {
      const key = askedKey(call);
      const earlier = answered.find(
        (one) => one.key === key && one.step !== step && one.step.thread === step.thread,
      );
      if (earlier) {
        const message = `The model asks again for \`${clip(askedText(call))}\`, as in step ${earlier.step.number}. See whether the first result is still in this request, and whether it told the model what to try next.`;
        return { ...REPEATED, at: step.at, message };
      }
      const { event, passed } = deliveries.find((one) => one.call === call) ?? {};
      if (!event || event.fault) continue;
      if (!runPassed || (passed?.share === 1 && !isError(event.result))) answered.push({ key, step });
    }
  }
  return undefined;
};

export const repeatedRequest: Detector = (run) =>
  [sameRequest(run) ?? [], sameCall(run) ?? []].flat().sort((one, other) => one.at - other.at)[0];
