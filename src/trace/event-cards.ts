import { textOf } from "../models/chat.ts";
import type { Card } from "./card.ts";
import { askedKey, callKey, type Delivery } from "./deliveries.ts";
import type { MemoryEvent, ModelEvent, TraceEvent } from "./events.ts";
import type { Run } from "./run.ts";
import { askedText, callText, clip, count, FAILURE_LABELS } from "./wording.ts";

type Content = Omit<Card, "at" | "raw">;

function replyCard({ reply, line }: ModelEvent): Content {
  const calls = (reply.message.tool_calls ?? []).map(askedText);
  const notes = [
    reply.cached && "Cached reply: free, but it counts against the budget",
    reply.estimated && "Estimated usage: the provider sent no count",
  ].filter((note) => typeof note === "string");
  const title = calls.length > 0 ? `Model asks for ${count(calls.length, "tool call")}` : "Model replies";
  return { role: "model", title, text: textOf(reply.message), calls, reason: reply.reason, notes, line };
}

function toolCard({ event, call, after, passed }: Delivery): Content {
  const { name, args, result, line, fault } = event;
  const card: Content = {
    role: "tool",
    title: "Tool",
    subject: callText(name, args),
    text: result,
    line,
    fault,
  };
  const notes = !call && after ? ["The harness’s own call"] : [];
  if (call && askedKey(call) !== callKey(name, args))
    notes.push(`Made for the model’s ${clip(askedText(call))}`);
  if (!passed) return { ...card, notes: [...notes, "Not sent to the model"] };
  const where = `step ${passed.step.number}${passed.step.reply ? "" : ", which was never sent"}`;
  if (passed.text === result) return { ...card, notes: [...notes, `Passed on unchanged in ${where}`] };
  return { ...card, notes, aside: { label: `Passed on in its place, in ${where}`, text: passed.text } };
}

function memoryCard({ action, key, text, error, line }: MemoryEvent): Content {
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
    line,
  };
}

function contentOf(run: Run, event: TraceEvent, at: number): Content {
  switch (event.type) {
    case "model":
      return replyCard(event);
    case "tool":
      return toolCard(run.deliveries.find((delivery) => delivery.at === at) as Delivery);
    case "memory":
      return memoryCard(event);
    case "unsent": {
      const text = "The model never saw it, because it would have passed the token budget.";
      return { role: "stop", title: "Request not sent", text, line: event.line };
    }
    case "refused": {
      const written = JSON.stringify(event.request, null, 2) ?? "";
      const aside = { label: "The request, as the harness wrote it", text: written, folded: true };
      return { role: "stop", title: "Request refused", text: event.message, aside, line: event.line };
    }
    case "session":
      return { role: "user", title: event.session === 1 ? "Notes" : "Question", text: event.question };
    case "user":
      return { role: "user", title: "User", subject: event.action, text: event.text ?? "", line: event.line };
    case "provider_error":
      return { role: "stop", title: `Injected error ${event.status}`, text: event.message, line: event.line };
    case "kill":
      return { role: "stop", title: "Killed", text: event.message, line: event.line };
    case "print": {
      const notes = event.capped ? ["The output limit was reached, and the rest was dropped"] : [];
      return { role: "print", title: "Printed", text: event.text.replace(/\n$/, ""), notes };
    }
    case "answer":
      return { role: "answer", title: run.judged ? "Your verdict" : "Returned", text: event.text };
    case "crash": {
      const aside = event.traceback ? { label: "Traceback", text: event.traceback.trimEnd() } : undefined;
      return { role: "stop", title: "Crashed", text: event.message, aside, line: event.line };
    }
    case "halt": {
      const { kind, message } = event.failure;
      return { role: "stop", title: FAILURE_LABELS[kind], text: message, line: event.line };
    }
  }
}

export function eventCard(run: Run, event: TraceEvent, at: number): Card {
  // A fault stays out of the JSON too, until the reader asks for the truth.
  const raw = event.type === "tool" ? { ...event, fault: undefined } : event;
  return { ...contentOf(run, event, at), at, raw };
}
