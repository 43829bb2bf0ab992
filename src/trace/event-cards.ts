import { type FinishReason, finishReasonOf, textOf } from "../models/chat.ts";
import type { Card } from "./card.ts";
import type { MemoryEvent, ModelEvent, TraceEvent, UserEvent } from "./events.ts";
import { framingOf } from "./framing.ts";
import { NOT_RUN } from "./outcome.ts";
import type { Run } from "./run.ts";
import { toolCard } from "./tool-card.ts";
import { isDead } from "./unfinished.ts";
import { askedText, count, FAILURE_LABELS } from "./wording.ts";

type Content = Omit<Card, "at" | "raw">;

const CUT_SHORT: Partial<Record<FinishReason, string>> = {
  length: "Cut off at the token limit: finish_reason is “length”",
  content_filter: "Stopped by the provider’s filter: finish_reason is “content_filter”",
};

function deathText({ reply }: ModelEvent): string {
  const how = reply.stream?.dies?.withError ? "raised an error" : "fell silent";
  return `The problem killed this stream: it ${how} before its finish_reason. The harness got only the chunks before that.`;
}

function replyCard(event: ModelEvent): Content {
  const { reply, streamed } = event;
  const calls = (reply.message.tool_calls ?? []).map(askedText);
  const notes = [
    CUT_SHORT[finishReasonOf(reply)],
    streamed && "Streamed",
    reply.cached && "Cached reply: free, but it counts against the budget",
    reply.usage.cached_tokens && `${count(reply.usage.cached_tokens, "token")} came from the prompt cache`,
    reply.estimated && "Estimated usage: the provider sent no count",
  ].filter((note) => typeof note === "string");
  const title = calls.length > 0 ? `Model asks for ${count(calls.length, "tool call")}` : "Model replies";
  const { reason, unplayable } = reply;
  const injected = [reply.injected, isDead(event) && deathText(event)].filter(Boolean).join(" ") || undefined;
  return { role: "model", title, text: textOf(reply.message), calls, reason, injected, unplayable, notes };
}

function memoryCard({ action, key, text, error }: MemoryEvent): Content {
  const subject = `${action}(${key === undefined ? "" : JSON.stringify(key)})`;
  const nothing = {
    get: "Nothing is stored under this key",
    keys: "The memory is empty",
    save: "",
    delete: "",
  };
  return {
    role: "memory",
    title: error ? "Memory refused" : "Memory",
    subject,
    text: text ?? "",
    aside: error ? { label: "Why it was refused", text: error } : undefined,
    notes: !text && !error && nothing[action] ? [nothing[action]] : [],
  };
}

function userCard({ action, text, approved }: UserEvent): Content {
  if (action === "show") return { role: "print", title: "Shown to the user", text: text ?? "", joins: true };
  if (action === "approve")
    return {
      role: "user",
      title: `Asked the user, who said ${approved ? "yes" : "no"}`,
      subject: text ?? "",
      text: "",
    };
  if (text !== null) return { role: "user", title: "The user says", text };
  return { role: "user", title: "The user has finished", text: "", notes: ["There is no next message"] };
}

type EventOf<Type> = Extract<TraceEvent, { type: Type }>;

/** Each type of event has its card here, which the page and `--trace` both show. */
const CARDS: { [Type in TraceEvent["type"]]: (event: EventOf<Type>, run: Run) => Content } = {
  model: replyCard,
  tool: toolCard,
  memory: memoryCard,
  user: userCard,
  unsent: () => ({
    role: "stop",
    title: "Request not sent",
    text: "The model never saw it, because it would have passed the token budget.",
  }),
  refused: ({ request, message }) => {
    const written = JSON.stringify(request, null, 2) ?? "";
    const aside = { label: "The request, as the harness wrote it", text: written, folded: true };
    return { role: "stop", title: "Request refused", text: message, aside };
  },
  provider_error: ({ status, message, retryAfter }) => ({
    role: "stop",
    title: `Provider error ${status}`,
    text: message,
    injected: "The problem made this request fail. It cost no step.",
    notes: retryAfter === null ? [] : [`It asks for a wait of ${count(retryAfter, "second")}`],
  }),
  wait: ({ seconds }) => ({ role: "print", title: "Waited", text: count(seconds, "second") }),
  kill: ({ message }) => ({
    role: "stop",
    title: "Killed",
    text: message,
    injected: "The problem killed Python here. Only `memory` survives.",
  }),
  session: ({ question }, run) => ({
    role: "user",
    title: question === run.question ? "Question" : "Notes",
    text: question,
  }),
  print: ({ text, capped }) => ({
    role: "print",
    title: "Printed",
    text: text.replace(/\n$/, ""),
    notes: capped ? ["The output limit was reached, and the rest was dropped"] : [],
  }),
  answer: ({ text }, run) => ({ role: "answer", title: framingOf(run).answerLabel, text }),
  crash: ({ message, traceback }) => ({
    role: "stop",
    title: "Crashed",
    text: message,
    aside: traceback ? { label: "Traceback", text: traceback.trimEnd() } : undefined,
  }),
  halt: ({ failure }, run) => ({
    role: "stop",
    title: run.skipped ? NOT_RUN : FAILURE_LABELS[failure.kind],
    text: failure.message,
  }),
};

export function eventCard(run: Run, event: TraceEvent, at: number): Card {
  const card = CARDS[event.type] as (event: TraceEvent, run: Run) => Content;
  // A fault stays out of the JSON too, until the reader asks for the truth.
  const raw = event.type === "tool" ? { ...event, fault: undefined } : event;
  return { ...card(event, run), line: "line" in event ? event.line : undefined, at, raw };
}
