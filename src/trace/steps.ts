import type { Message, ToolCall } from "../models/chat.ts";
import type { TaskResult } from "./events.ts";
import { contentKey, type MessageChange, messageChanges } from "./message-changes.ts";
import { isRequest, type Provenance } from "./provenance.ts";
import { continuedBy, type Request } from "./threads.ts";

/** One request to the model, set against the one that it continues. */
export interface Step extends Request {
  number: number;
  /** The size of the request, sent or not. */
  promptTokens: number;
  /** What the step counted against the budget: the request and the reply, less what a prompt cache saved. */
  charged: number;
  /** Absent when the request continues no other. */
  base: Step | undefined;
  /** The first step, and each that continued it, earlier or later than this one. */
  thread: Step[];
  changes: MessageChange[];
  /** New or rewritten messages, but for the model's own replies sent back to it. */
  written: { message: Message; index: number }[];
}

/** How many steps of a side branch, such as a critique, may come between a step and the one it builds on. */
const LOOK_BACK = 6;

const keptCount = (changes: MessageChange[]) => changes.filter(({ status }) => status === "kept").length;

function continuation(thread: Step[], messages: Message[]): Pick<Step, "base" | "changes"> {
  const against = (base: Step | undefined) => ({
    base,
    changes: messageChanges(base?.event.request.messages ?? [], messages),
  });
  let best = against(thread.at(-1));
  if (best.changes.every(({ status }) => status !== "removed")) return best;
  for (const other of thread.slice(-LOOK_BACK, -1).reverse().map(against)) {
    if (keptCount(other.changes) > keptCount(best.changes)) best = other;
  }
  return best;
}

/** The steps in order, and each session's threads. */
export function stepsOf({ trace, tokens }: TaskResult, provenance: Provenance) {
  const steps: Step[] = [];
  let threads: Step[][] = [];
  const sessions = [threads];
  const results = [...provenance.results];
  let spent = 0;
  const replies = new Set<string>();
  trace.forEach((event, at) => {
    if (event.type === "session") {
      threads = [];
      sessions.push(threads);
    }
    if (!isRequest(event)) return;
    const reply = event.type === "model" ? event.reply : undefined;
    const passages = provenance.passages.get(at) ?? [];
    const held = new Set(passages.flat().map(({ source }) => source));
    const [newestResult = -1] = results.findLast(([place, source]) => place < at && held.has(source)) ?? [];
    const request = { at, event, reply, passages, newestResult };
    const thread = continuedBy(request, threads) ?? [];
    if (thread.length === 0) threads.push(thread);
    const { base, changes } = continuation(thread, event.request.messages);
    const written = changes.flatMap(({ status, message, index }) => {
      const echo = message.role === "assistant" && replies.has(contentKey(message));
      return status === "kept" || index === null || echo ? [] : [{ message, index }];
    });
    if (reply) replies.add(contentKey(reply.message));
    const counted = event.sizes.messages.reduce((sum, size) => sum + size, event.sizes.tools);
    const saved = event.cache?.saved ?? 0;
    const promptTokens = reply?.usage.prompt_tokens ?? Math.max(counted, tokens - spent + saved);
    const charged = Math.max(promptTokens, reply?.usage.total_tokens ?? 0) - saved;
    spent += reply ? charged : 0;
    const step = { ...request, number: event.step, promptTokens, charged, base, thread, changes, written };
    steps.push(step);
    thread.push(step);
  });
  return { steps, sessions };
}

/** The step that goes on with this one's thread, past any side conversation. */
export const nextStep = (step: Step): Step | undefined => step.thread[step.thread.indexOf(step) + 1];

/** The step during which an event happened: 0 before the first request. */
export const stepAt = (steps: Step[], at: number): number =>
  steps.findLast((step) => step.at <= at)?.number ?? 0;

export const callsOf = ({ reply }: Step): ToolCall[] => reply?.message.tool_calls ?? [];
