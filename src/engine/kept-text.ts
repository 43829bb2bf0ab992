/** What a trace keeps of text that cost no tokens, and that no budget therefore bounds. */
import { type ChatRequest, textOf } from "../models/chat.ts";
import type { Trace } from "../trace/events.ts";

/** Text of up to this length is always kept, and so is this much of any other. */
export const ALWAYS_KEPT = 10_000;
/** Longer texts are kept whole while they fit in this much, over all of one task. */
export const ROOM_FOR_LONG_TEXTS = 500_000;

const used = new WeakMap<Trace, number>();
const count = (value: number) => value.toLocaleString("en-US");

function makesRoom(trace: Trace, { length }: string): boolean {
  if (length <= ALWAYS_KEPT) return true;
  const total = (used.get(trace) ?? 0) + length;
  if (total <= ROOM_FOR_LONG_TEXTS) used.set(trace, total);
  return total <= ROOM_FOR_LONG_TEXTS;
}

function startOf(text: string): string {
  // A slice would hold on to the whole text.
  const start = structuredClone(text.slice(0, ALWAYS_KEPT).replace(/[\uD800-\uDBFF]$/, ""));
  return `[The trace keeps only the first ${count(start.length)} of these ${count(text.length)} characters. The harness had them all.]\n${start}`;
}

export const keptText = (trace: Trace, text: string): string =>
  makesRoom(trace, text) ? text : startOf(text);

/** Any JSON. What is too long becomes the start of its text. */
export function keptValue(trace: Trace, value: unknown): unknown {
  const text = JSON.stringify(value) ?? "";
  return makesRoom(trace, text) ? value : startOf(text);
}

/** For a request that was not sent. A message that was sent before is in the trace already. */
export function keptRequest(trace: Trace, request: ChatRequest): ChatRequest {
  const sent = new Set(trace.flatMap((event) => (event.type === "model" ? event.request.messages : [])));
  const messages = request.messages.map((message) => {
    const text = textOf(message);
    return sent.has(message) || makesRoom(trace, text) ? message : { ...message, content: startOf(text) };
  });
  return { ...request, messages };
}
