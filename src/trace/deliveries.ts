import { argumentsOf, type Message, type ToolCall, textOf } from "../models/chat.ts";
import type { ToolEvent, Trace } from "./events.ts";
import { ownWords, type Passage, type Source, shareOf } from "./passages.ts";
import type { Provenance } from "./provenance.ts";
import { nextStep, type Step } from "./steps.ts";
import { bareLine, unescaped } from "./unescape.ts";

/** A tool's raw result, and what became of it. */
export interface Delivery {
  at: number;
  event: ToolEvent;
  source: Source;
  /** The last request before the call. */
  after: Step | undefined;
  /** The model's request for it. Absent when the harness chose the call. */
  call: ToolCall | undefined;
  /** The step whose reply asked for it. */
  asker: Step | undefined;
  /** The message that carried the result, or stood in for it. Absent when none did. */
  passed: Passed | undefined;
}

export interface Passed {
  step: Step;
  message: Message;
  index: number;
  /** The message's text, without the question, replies and other results that share it. */
  text: string;
  /** How much of the result is there, from 0 to 1. */
  share: number;
}

/** Equal for the same call, whatever the order of its arguments. */
export function callKey(name: string, args: unknown): string {
  const pairs = args && typeof args === "object" ? Object.entries(args) : [];
  return JSON.stringify([name, pairs.sort(([a], [b]) => (a < b ? -1 : 1))]);
}

export const askedKey = (call: ToolCall): string => callKey(call.function.name, argumentsOf(call));

const TELLING_LENGTH = 12;

/** A few lines picked from a result have too few words to be traced to it. */
function picksFrom(result: string, passages: Passage[]): boolean {
  const own = ownWords(passages);
  if (own.length < TELLING_LENGTH) return false;
  return unescaped(result)
    .split("\n")
    .map((line) => bareLine(line).trim())
    .some((line) => line.length >= TELLING_LENGTH && own.includes(line));
}

function passedIn(step: Step, { message, index }: Step["written"][number], source: Source): Passed {
  const passages = step.passages[index] ?? [];
  const share = textOf(message) === source.text ? 1 : shareOf(passages, source);
  const mine = passages.filter((passage) => !passage.source || passage.source === source);
  const shared = message.role !== "tool" && mine.length < passages.length;
  const text = shared
    ? mine
        .map((passage) => passage.text)
        .join("")
        .trim()
    : textOf(message);
  return { step, message, index, text, share };
}

function carrier({ event, source, call }: Delivery, later: Step[]): Passed | undefined {
  for (const step of later) {
    const passagesAt = (index: number) => step.passages[index] ?? [];
    const all = step.event.request.messages.map((message, index) => ({ message, index }));
    const found =
      (call && step.written.find(({ message }) => message.tool_call_id === call.id)) ??
      step.written.findLast(({ index }) => shareOf(passagesAt(index), source) > 0) ??
      step.written.findLast(({ index }) => picksFrom(event.result, passagesAt(index))) ??
      // An earlier call gave the same text, and it is still there.
      all.findLast(({ index }) => shareOf(passagesAt(index), source) > 0);
    if (found) return passedIn(step, found, source);
  }
  return undefined;
}

/** The steps that could carry a result: up to the one that goes on with the thread that asked, if any does. */
function stepsAfter(steps: Step[], { at, asker, after }: Delivery): Step[] {
  const resumed = asker?.thread.find((step) => step.at > at);
  const own = after && nextStep(after);
  const until = (resumed ?? own)?.at ?? Number.POSITIVE_INFINITY;
  return steps.filter((step) => step.at > at && step.at <= until);
}

/** Where a harness that was killed got this same text anew. A later request holds that one, and not this. */
function gotAnewAt(trace: Trace, { at, event }: Delivery): number {
  const killed = trace.findIndex(({ type }, place) => place > at && type === "kill");
  const anew = trace.findIndex(
    (one, place) => place > killed && one.type === "tool" && one.result === event.result,
  );
  return killed < 0 || anew < 0 ? trace.length : anew;
}

/** Gives each of the model's calls to one tool event: the exact call if it was made, else one of that name. */
function assignCalls(deliveries: Delivery[], steps: Step[]): void {
  // The latest step chooses first, so a sub-agent's calls are never taken for those of the agent that sent it.
  for (const step of steps.toReversed()) {
    const open = new Set(step.reply?.message.tool_calls);
    const until = step.thread.find((next) => next.at > step.at && next.reply?.message.tool_calls?.length)?.at;
    const made = deliveries.filter(({ at }) => at > step.at && at < (until ?? Number.POSITIVE_INFINITY));
    const assign = (fits: (call: ToolCall, event: ToolEvent) => boolean) => {
      for (const call of open) {
        const delivery = made.find((one) => !one.call && fits(call, one.event));
        if (!delivery) continue;
        delivery.call = call;
        delivery.asker = step;
        open.delete(call);
      }
    };
    assign((call, event) => askedKey(call) === callKey(event.name, event.args));
    assign((call, event) => call.function.name === event.name);
    // A harness with tools of its own serves them through the real ones, under other names.
    if (open.size === made.filter(({ call }) => !call).length) assign(() => true);
  }
}

export function deliveriesOf(trace: Trace, steps: Step[], { results }: Provenance): Delivery[] {
  const deliveries = trace.flatMap((event, at): Delivery[] => {
    if (event.type !== "tool") return [];
    const [source, after] = [results.get(at) as Source, steps.findLast((step) => step.at < at)];
    return [{ at, event, source, after, call: undefined, asker: undefined, passed: undefined }];
  });
  assignCalls(deliveries, steps);
  for (const delivery of deliveries) {
    const until = gotAnewAt(trace, delivery);
    const later = stepsAfter(steps, delivery).filter(({ at }) => at < until);
    delivery.passed = carrier(delivery, later);
  }
  // A check that agrees with the result the model asked for did not replace it.
  const intact = deliveries.filter(({ call, passed }) => call && passed?.share === 1);
  for (const own of deliveries.filter(({ call }) => !call)) {
    const beside = intact.filter(({ passed }) => passed?.message === own.passed?.message);
    const added = own.passed?.share === 1 && beside.every(({ source }) => source !== own.source);
    if (beside.length > 0 && !added) own.passed = undefined;
  }
  return deliveries;
}

export const isError = (result: string): boolean => result.startsWith("ERROR:");
