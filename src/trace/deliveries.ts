import { argumentsOf, type Message, type ToolCall, textOf } from "../models/chat.ts";
import type { ToolEvent, Trace } from "./events.ts";
import type { Step } from "./steps.ts";

/** A tool's raw result, and what became of it. */
export interface Delivery {
  at: number;
  event: ToolEvent;
  /** The last request before the call. */
  after: Step | undefined;
  /** The model's request for it. Absent when the harness chose the call. */
  call: ToolCall | undefined;
  /** The message that carried the result, or stood in for it. Absent when none did. */
  passed: Passed | undefined;
}

export interface Passed {
  step: Step;
  message: Message;
  index: number;
  text: string;
}

/** Equal for the same call, whatever the order of its arguments. */
export function callKey(name: string, args: unknown): string {
  const pairs = args && typeof args === "object" ? Object.entries(args) : [];
  return JSON.stringify([name, pairs.sort(([a], [b]) => (a < b ? -1 : 1))]);
}

export const askedKey = (call: ToolCall): string => callKey(call.function.name, argumentsOf(call));

/** A line without the `path:12:` or `12:` that a tool puts before it. */
export const bareLine = (line: string): string => line.replace(/^(?:[^\s:]+:)?\d+: ?/, "");

const TELLING_LENGTH = 12;
const LINES_SAMPLED = 60;

/** Lines by which a result can be recognised after a harness has trimmed or wrapped it. */
function tellingLines(result: string): string[] {
  const lines = result.split("\n", LINES_SAMPLED * 4).map((line) => bareLine(line).trim().slice(0, 60));
  const telling = lines.filter((line) => line.length >= TELLING_LENGTH).slice(0, LINES_SAMPLED);
  return [...telling, result.trim()].filter(Boolean);
}

function carrier(event: ToolEvent, call: ToolCall | undefined, later: Step[]): Passed | undefined {
  const lines = tellingLines(event.result).flatMap((line) => [line, JSON.stringify(line).slice(1, -1)]);
  for (const step of later) {
    const written = step.written.map((entry) => ({ ...entry, step, text: textOf(entry.message) }));
    const found =
      (call && written.find(({ message }) => message.tool_call_id === call.id)) ??
      written.find(({ text }) => text === event.result) ??
      written.find(({ text }) => lines.some((line) => text.includes(line)));
    if (found) return found;
  }
  return undefined;
}

/** The steps that could carry a result: up to the one that goes on with the conversation that asked. */
function stepsAfter(steps: Step[], at: number, asking: Step | undefined): Step[] {
  const later = steps.filter((step) => step.at > at);
  const resumed = asking ? later.findIndex((step) => step.base === asking) : 0;
  return later.slice(0, Math.max(resumed, 0) + 1);
}

/** Gives each of the model's calls to one tool event: the exact call if it was made, else one of that name. */
function assignCalls(deliveries: Delivery[], steps: Step[]): Map<Delivery, Step> {
  const askers = new Map<Delivery, Step>();
  for (const step of steps) {
    const open = new Set(step.reply?.message.tool_calls);
    const until = steps.find((next) => next.at > step.at && next.reply?.message.tool_calls?.length)?.at;
    const made = deliveries.filter(({ at }) => at > step.at && at < (until ?? Number.POSITIVE_INFINITY));
    const assign = (fits: (call: ToolCall, event: ToolEvent) => boolean) => {
      for (const call of open) {
        const delivery = made.find((one) => !one.call && fits(call, one.event));
        if (!delivery) continue;
        delivery.call = call;
        askers.set(delivery, step);
        open.delete(call);
      }
    };
    assign((call, event) => askedKey(call) === callKey(event.name, event.args));
    assign((call, event) => call.function.name === event.name);
    // A harness with tools of its own serves them through the real ones, under other names.
    if (open.size === made.filter(({ call }) => !call).length) assign(() => true);
  }
  return askers;
}

export function deliveriesOf(trace: Trace, steps: Step[]): Delivery[] {
  const deliveries = trace.flatMap((event, at): Delivery[] => {
    if (event.type !== "tool") return [];
    return [{ at, event, after: steps.findLast((step) => step.at < at), call: undefined, passed: undefined }];
  });
  const askers = assignCalls(deliveries, steps);
  for (const delivery of deliveries) {
    const later = stepsAfter(steps, delivery.at, askers.get(delivery) ?? delivery.after);
    delivery.passed = carrier(delivery.event, delivery.call, later);
  }
  // A check that agrees with the result the model asked for did not replace it.
  const intact = deliveries.filter(({ call, event, passed }) => call && passed?.text === event.result);
  for (const own of deliveries.filter(({ call }) => !call)) {
    if (intact.some(({ passed }) => passed?.message === own.passed?.message)) own.passed = undefined;
  }
  return deliveries;
}

export const isError = (result: string): boolean => result.startsWith("ERROR:");
