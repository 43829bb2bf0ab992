import type { Message, Reply } from "../models/chat.ts";
import type { ModelEvent, TaskResult, UnsentEvent } from "./events.ts";
import { contentKey, type MessageChange, messageChanges } from "./message-changes.ts";

/** One request to the model, set against the one that it continues. */
export interface Step {
  number: number;
  /** The event's place in the trace. */
  at: number;
  event: ModelEvent | UnsentEvent;
  /** Absent when the budget stopped the request. */
  reply: Reply | undefined;
  /** What the request counted against the budget, sent or not. */
  promptTokens: number;
  /** Absent when the request starts a conversation. */
  base: Step | undefined;
  changes: MessageChange[];
  /** New or rewritten messages, but for the model's own replies sent back to it. */
  written: { message: Message; index: number }[];
}

/** How many side jobs, such as summaries, may come between two steps of one conversation. */
const LOOK_BACK = 6;

const keptCount = (changes: MessageChange[]) => changes.filter(({ status }) => status === "kept").length;

function continuation(earlier: Step[], messages: Message[]): Pick<Step, "base" | "changes"> {
  const [last] = earlier.slice(-1);
  let best: Pick<Step, "base" | "changes"> = { base: undefined, changes: messageChanges([], messages) };
  for (const base of earlier.slice(-LOOK_BACK).reverse()) {
    const changes = messageChanges(base.event.request.messages, messages);
    if (keptCount(changes) > keptCount(best.changes)) best = { base, changes };
    // The step before is the base whenever its opening is still there, however much else was cut.
    if (base === last && changes.length > 1 && keptCount(changes.slice(0, 2)) === 2) break;
  }
  return best;
}

export function stepsOf({ trace, tokens }: TaskResult): Step[] {
  const steps: Step[] = [];
  let session: Step[] = [];
  let spent = 0;
  const replies = new Set<string>();
  trace.forEach((event, at) => {
    if (event.type === "session") session = [];
    if (event.type !== "model" && event.type !== "unsent") return;
    const { base, changes } = continuation(session, event.request.messages);
    const written = changes.flatMap(({ status, message, index }) => {
      const echo = message.role === "assistant" && replies.has(contentKey(message));
      return status === "kept" || index === null || echo ? [] : [{ message, index }];
    });
    const reply = event.type === "model" ? event.reply : undefined;
    if (reply) replies.add(contentKey(reply.message));
    const counted = event.sizes.messages.reduce((sum, size) => sum + size, event.sizes.tools);
    const promptTokens = reply?.usage.prompt_tokens ?? Math.max(counted, tokens - spent);
    spent += reply?.usage.total_tokens ?? 0;
    const step = { number: event.step, at, event, reply, promptTokens, base, changes, written };
    steps.push(step);
    session.push(step);
  });
  return steps;
}

/** The step during which an event happened: 0 before the first request. */
export const stepAt = (steps: Step[], at: number): number =>
  steps.findLast((step) => step.at <= at)?.number ?? 0;
