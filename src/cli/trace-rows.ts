import type { Card } from "../trace/card.ts";
import type { TaskResult, TraceEvent } from "../trace/events.ts";
import { readRun } from "../trace/run.ts";
import { sectionsOf } from "../trace/sections.ts";
import { clipped, row } from "./rows.ts";

/** What is shown even without `--trace`. */
export function outputRows(event: TraceEvent): string[] {
  if (event.type === "print") {
    const cap = event.capped ? [row("", "(the output limit was reached; the rest was dropped)")] : [];
    return [row("printed", clipped(event.text)), ...cap];
  }
  return event.type === "crash" && event.traceback ? [row("traceback", event.traceback)] : [];
}

function cardRows(card: Card): string[] {
  const {
    role,
    title,
    subject,
    text,
    calls = [],
    effects = [],
    aside,
    notes = [],
    injected,
    unplayable,
  } = card;
  // The label says as much as these titles do.
  const heading =
    subject && title.toLowerCase() === role ? subject : [title, subject].filter(Boolean).join(": ");
  const remarks = (label: string, texts: (string | undefined)[]) =>
    texts.flatMap((one) => (one ? row(label, clipped(one)) : []));
  return [
    row(role, clipped([heading, text, ...calls].filter(Boolean).join("\n"))),
    ...remarks("really did", effects),
    ...remarks("injected", [injected]),
    ...remarks("our limit", [unplayable]),
    ...remarks("", [aside && !aside.folded ? `→ ${aside.label}:\n${aside.text || "(nothing)"}` : undefined]),
    ...remarks("", [notes.length > 0 ? `→ ${notes.join(". ")}.` : undefined]),
  ];
}

/** The cards of the page's Trace view, as text. */
export function traceRows(task: TaskResult): string[] {
  return sectionsOf(readRun(task)).flatMap(({ title, conversation, cards }) => [
    `  ── ${title.toLowerCase()}${conversation ? ` (${conversation.name})` : ""}`,
    ...cards.flatMap(cardRows),
  ]);
}
