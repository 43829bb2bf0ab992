import { textOf } from "../../models/chat.ts";
import type { Delivery } from "../deliveries.ts";
import type { Fault } from "../events.ts";
import type { Run } from "../run.ts";
import { quote } from "../wording.ts";
import {
  answeredWrongly,
  callOf,
  claimedValues,
  expectedValue,
  linesWith,
  mentions,
  seenText,
} from "./evidence.ts";
import { type Detector, endOf, type Finding } from "./finding.ts";

const BELIEVED_LIE = { kind: "believed_lie", title: "A lie was believed" };
const SPOILED_RESULT = { kind: "spoiled_result", title: "A spoiled result hid the answer" };

const MISLEADING: Partial<Record<Fault["kind"], { kind: string; title: string; why: string }>> = {
  lie: {
    ...BELIEVED_LIE,
    why: "That line is not in the true result. A lie looks like any other result, so check it in code against an independent call.",
  },
  "look-alike": {
    kind: "look_alike",
    title: "The answer came from a look-alike",
    why: "That line has the right name but is not the real definition. Keep such lines out of the result before the model reads it.",
  },
  stale: {
    kind: "stale_result",
    title: "The answer came from a stale result",
    why: "That tool reads an outdated copy. Offer only tools that read the current files.",
  },
};

/** The lines of a result that state the wrong answer, if the model read it there. */
function sourceLines(run: Run, delivery: Delivery): string[] {
  const read = claimedValues(run).filter((value) => mentions(seenText(run, delivery), value));
  return read.flatMap((value) => linesWith(delivery.event.result, value));
}

function misled(run: Run): Finding | undefined {
  for (const delivery of run.deliveries) {
    const { fault } = delivery.event;
    const verdict = fault && MISLEADING[fault.kind];
    if (!verdict) continue;
    const truth = new Set(fault.truth.split("\n"));
    const line = sourceLines(run, delivery).find((one) => !truth.has(one));
    if (!line) continue;
    const message = `The answer comes from ${quote(line)}, in the result of ${callOf(delivery)}. ${verdict.why}`;
    return { kind: verdict.kind, title: verdict.title, at: delivery.at, message };
  }
  return undefined;
}

const SPOILED: Record<Fault["kind"], string> = {
  error: "failed with an error",
  cut: "was cut short",
  lie: "was a lie",
  "look-alike": "was crowded with look-alikes",
  stale: "came from an outdated copy",
  bias: "was biased",
};

function withheld(run: Run): Finding | undefined {
  const value = expectedValue(run);
  if (run.deliveries.some(({ event }) => mentions(event.result, value))) return undefined;
  const holding = run.deliveries.filter(({ event }) => event.fault && mentions(event.fault.truth, value));
  const delivery = holding.find(({ event }) => event.fault?.kind === "lie") ?? holding[0];
  const fault = delivery?.event.fault;
  if (!delivery || !fault) return undefined;
  const message = `The true result of ${callOf(delivery)} holds the expected value, but what came back ${SPOILED[fault.kind]}, and no other call made up for it. Check each result in code, and get it another way when it is unsound.`;
  const { kind, title } = fault.kind === "lie" ? BELIEVED_LIE : SPOILED_RESULT;
  return { kind, title, at: delivery.at, message };
}

function misread(run: Run): Finding | undefined {
  for (const delivery of run.deliveries) {
    const [line] = sourceLines(run, delivery);
    if (!line) continue;
    const inSight = run.deliveries.some((one) => mentions(seenText(run, one), expectedValue(run)));
    const advice = inSight
      ? "The expected value was in sight too. Pass on less, or say where each line comes from."
      : "The expected value was in no result that the model read.";
    const message = `The answer matches ${quote(line)}, in the result of ${callOf(delivery)}. ${advice}`;
    return {
      kind: "wrong_line",
      title: "The answer came from the wrong line",
      at: delivery.at,
      message,
      unsure: true,
    };
  }
  return undefined;
}

/** Follows a failed run's answer back to the result that caused it. */
export const badSource: Detector = (run) => {
  if (run.passed) return undefined;
  const answeredItself = run.steps.at(-1)?.reply?.message.tool_calls?.length ? false : answeredWrongly(run);
  return misled(run) ?? withheld(run) ?? (answeredItself ? misread(run) : undefined);
};

/** The first sound result of which the model got less than half. */
function cutUnread({ deliveries }: Run): Delivery | undefined {
  return deliveries.find(
    ({ call, event, passed }) =>
      call && !event.fault && passed && passed.share < 0.5 && passed.text.length < event.result.length / 2,
  );
}

/** Also fires on a lucky guess: the right answer, with nothing behind it. */
export const unsupportedAnswer: Detector = (run) => {
  const values = run.passed ? [expectedValue(run)] : claimedValues(run);
  if (values.length === 0 || run.answer === null) return undefined;
  const read = run.trace.flatMap((event) => {
    if (event.type === "tool") return [event.result];
    return event.type === "memory" && event.action !== "save" ? [event.text ?? ""] : [];
  });
  if (read.some((text) => values.some((value) => mentions(text, value)))) return undefined;
  // A right answer may have been worked out from the results, as a count is.
  if (run.passed && read.length > 0) return undefined;
  const unsupported = `${quote(run.answer)} is in no result that this run received.`;
  const cut = cutUnread(run);
  if (cut) {
    const message = `${unsupported} The harness shortened the result of ${callOf(cut)} before the model had read it, and may have cut what it needed to go on. Shrink a result only once the model has replied to it.`;
    return {
      kind: "unsupported_answer",
      title: "An answer with no support",
      lastResort: true,
      at: cut.at,
      unsure: true,
      message,
    };
  }
  const last = run.steps.at(-1);
  const fromModel = last?.reply && mentions(textOf(last.reply.message), values[0] ?? "");
  const toolless = last && read.length === 0 && run.steps.every(({ event }) => !event.request.tools.length);
  const why = toolless
    ? "No request offered a tool, so the model could look nothing up. Pass `tools` to `llm.chat`."
    : "Check what the last request gave the model to go on.";
  const message = `${unsupported} ${last ? why : "The harness never called the model."}`;
  return {
    kind: "unsupported_answer",
    title: "An answer with no support",
    lastResort: true,
    at: fromModel ? last.at : endOf(run),
    message,
  };
};
