/** Replies that did not arrive whole, and what a harness did with them. */
import { finishReasonOf } from "../models/chat.ts";
import type { ModelEvent, ToolEvent, Trace, TraceEvent } from "./events.ts";

export const isCut = (event: TraceEvent | undefined): boolean =>
  event?.type === "model" && finishReasonOf(event.reply) === "length";

export const isDead = (event: TraceEvent | undefined): boolean =>
  event?.type === "model" && event.streamed === true && event.reply.stream?.dies !== undefined;

export const isUnfinished = (event: TraceEvent | undefined): boolean => isCut(event) || isDead(event);

export interface Placed<Event> {
  at: number;
  event: Event;
}

export function eventsOf<Type extends TraceEvent["type"]>(
  trace: Trace,
  type: Type,
): Placed<Extract<TraceEvent, { type: Type }>>[] {
  return trace.flatMap((event, at) =>
    event.type === type ? { at, event: event as Extract<TraceEvent, { type: Type }> } : [],
  );
}

/** The tool calls between the reply at `at` and the next reply. */
export function callsAfter(trace: Trace, at: number): Placed<ToolEvent>[] {
  const next = trace.findIndex((event, place) => place > at && event.type === "model");
  return eventsOf(trace.slice(0, next < 0 ? undefined : next), "tool").filter((call) => call.at > at);
}

/** The first call that was run although the reply that asked for it was unfinished. */
export function unfinishedCallRun(trace: Trace): (Placed<ToolEvent> & { asker: ModelEvent }) | undefined {
  for (const { at, event: asker } of eventsOf(trace, "model").filter(({ event }) => isUnfinished(event))) {
    const names = (asker.reply.message.tool_calls ?? []).map((call) => call.function.name);
    const run = callsAfter(trace, at).find(({ event }) => names.includes(event.name));
    if (run) return { ...run, asker };
  }
  return undefined;
}
