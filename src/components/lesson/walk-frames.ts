import { marked } from "marked";
import { type Message, textOf } from "../../models/chat.ts";
import type { Card } from "../../trace/card.ts";
import { askedText } from "../../trace/wording.ts";
import type { BuiltCell } from "../../workers/cells/cell.ts";

const CARD_ROLES = {
  system: "system",
  developer: "system",
  user: "user",
  assistant: "model",
  tool: "tool",
} as const;

function cardOf(message: Message, at: number): Card {
  const calls = (message.tool_calls ?? []).map(askedText);
  return {
    role: CARD_ROLES[message.role],
    title: message.role,
    text: textOf(message),
    calls,
    at,
    raw: message,
  };
}

/** Keeps the statements that the author wrote a note for. Throws for a note whose statement never ran. */
export function describeWalk({ source, walk }: BuiltCell, notes: Record<string, string | string[]>) {
  if (!walk) throw new Error("A step-through's file needs `walk: true` in its front matter.");
  const lines = source.split("\n");
  const visits = new Map(Object.keys(notes).map((piece) => [piece, 0]));
  const frames = walk.frames.flatMap((frame) => {
    const statement = lines.slice(frame.first - 1, frame.last).join("\n");
    const [piece, note] = Object.entries(notes).find(([piece]) => statement.includes(piece)) ?? [];
    if (piece === undefined || note === undefined) return [];
    const visit = visits.get(piece) ?? 0;
    visits.set(piece, visit + 1);
    const perVisit = [note].flat();
    return { ...frame, note: marked.parseInline(perVisit[visit] ?? perVisit.at(-1) ?? "", { async: false }) };
  });
  for (const [piece, count] of visits) {
    if (count === 0) throw new Error(`A step-through has a note for "${piece}", but no such statement ran.`);
  }
  return { frames, messages: (walk.messages as Message[]).map(cardOf) };
}
