import { textOf } from "../../models/chat.ts";
import { askedKey, isError } from "../deliveries.ts";
import { contentKey } from "../message-changes.ts";
import type { Step } from "../steps.ts";
import { askedText, clip, count } from "../wording.ts";
import { callOf, expectedValue, mentions } from "./evidence.ts";
import type { Detector } from "./finding.ts";

const callsOf = (step: Step) => step.reply?.message.tool_calls ?? [];

export const questionNotSent: Detector = ({ passed, steps, question }) => {
  const [first] = steps;
  // A harness may reword the question, but not drop the names in it.
  const names = question.match(/(?<=`)[^`\s]+(?=`)/g) ?? [question];
  const asks = ({ written }: Step) =>
    written.some(({ message }) => names.some((name) => textOf(message).includes(name)));
  if (passed || !first || steps.some(asks) || steps.at(-1)?.reply === undefined) return undefined;
  const message = "No request holds the question. Put `task.question` in a user message.";
  return { kind: "question_not_sent", title: "The model never saw the question", at: first.at, message };
};

export const resultLost: Detector = ({ steps, deliveries }) => {
  for (const [index, step] of steps.entries()) {
    const next = steps[index + 1];
    if (!next) break;
    for (const call of callsOf(step)) {
      const delivery = deliveries.find((one) => one.call === call);
      const later = steps.slice(index + 1);
      const answered = later.some(({ written }) =>
        written.some((one) => one.message.tool_call_id === call.id),
      );
      if (delivery?.passed || answered) continue;
      // A note in the harness's own words may stand in for a result, unless the model has to ask again.
      const asksAgain = callsOf(next).some((again) => askedKey(again) === askedKey(call));
      if (next.written.length > 0 && !asksAgain) continue;
      const what = delivery
        ? `The harness ran ${callOf(delivery)}, but the result is not in the request of step ${next.number}.`
        : `The model asked for \`${clip(askedText(call))}\`, but the harness never ran it.`;
      const message = `${what} The model knows only what is in \`messages\`${asksAgain ? ", so it asked again" : ""}. Append its request, then a tool message with the result.`;
      return {
        kind: "result_lost",
        title: "A result never reached the model",
        at: delivery?.at ?? step.at,
        message,
      };
    }
  }
  return undefined;
};

export const stoppedEarly: Detector = ({ passed, answer, steps, deliveries }) => {
  const last = steps.at(-1);
  const [call] = last ? callsOf(last) : [];
  if (passed || answer === null || !last || !call) return undefined;
  const ran = deliveries.some((delivery) => delivery.call === call);
  const then = ran
    ? "ran it and returned without showing the model the result"
    : "returned without running it";
  const message = `The model’s last reply was not an answer: it asked for \`${clip(askedText(call))}\`. The harness ${then}. Keep calling the model until a reply has no tool calls.`;
  return { kind: "stopped_early", title: "The harness stopped too early", at: last.at, message };
};

export const evidenceCut: Detector = (run) => {
  const value = expectedValue(run);
  const reached = run.steps.some(({ written }) =>
    written.some(({ message }) => mentions(textOf(message), value)),
  );
  if (run.passed || reached) return undefined;
  const cut = run.deliveries.find(({ event, passed }) => passed && mentions(event.result, value));
  if (!cut) return undefined;
  const message = `The result of ${callOf(cut)} holds the expected value, but what the harness passed on in its place does not. Let the model read a result before you shorten it, and keep the lines that matter.`;
  return { kind: "evidence_cut", title: "The harness cut out the answer", at: cut.at, message };
};

const sameRequest: Detector = ({ steps }) => {
  const sent = steps.filter(({ reply }) => reply);
  const keys = sent.map(({ event: { request } }) =>
    JSON.stringify([request.messages.map(contentKey), request.tools]),
  );
  const repeated = keys.find((key, index) => keys.indexOf(key) < index);
  const [first, second, ...more] = sent.filter((_, index) => keys[index] === repeated);
  if (!first || !second) return undefined;
  const also =
    more.length > 0
      ? `, and so ${more.length === 1 ? "does" : "do"} ${count(more.length, "later step")}`
      : "";
  const message = `Step ${second.number} sends exactly the request of step ${first.number}${also}. With nothing new to read, the model has no reason to reply differently.`;
  return { kind: "repeated_request", title: "A request was repeated", at: second.at, message };
};

/** Asking again after an error, or after the harness held a result back, is a retry and not a repeat. */
const sameCall: Detector = ({ steps, deliveries, passed: runPassed }) => {
  const answered = new Map<string, number>();
  for (const step of steps) {
    for (const call of callsOf(step)) {
      const earlier = answered.get(askedKey(call));
      if (earlier !== undefined) {
        const message = `The model asks again for \`${clip(askedText(call))}\`, as in step ${earlier}. See whether the first result is still in this request, and whether it told the model what to try next.`;
        return { kind: "repeated_request", title: "A request was repeated", at: step.at, message };
      }
      const { event, passed } = deliveries.find((one) => one.call === call) ?? {};
      const sound = event && passed?.text === event.result && !isError(event.result) && !event.fault;
      if (sound || (passed && !runPassed && !event?.fault)) answered.set(askedKey(call), step.number);
    }
  }
  return undefined;
};

export const repeatedRequest: Detector = (run) => sameRequest(run) ?? sameCall(run);
