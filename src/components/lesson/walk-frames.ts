import { marked } from "marked";
import { type Message, textOf } from "../../models/chat.ts";
import { CARD_ROLES, type Card } from "../../trace/card.ts";
import type { Trace } from "../../trace/events.ts";
import { askedText } from "../../trace/wording.ts";
import type { BuiltCell, Walk } from "../../workers/cells/cell.ts";

type Notes = Record<string, string | string[]>;

function cardOf(message: Message, title: string = message.role): Card {
  const calls = (message.tool_calls ?? []).map(askedText);
  return { role: CARD_ROLES[message.role], title, text: textOf(message), calls, at: 0, raw: message };
}

/** Adds a card for each reply and result, shown from when it arrives until the list next changes. */
function withArrivals({ frames, messages }: Walk, trace: Trace) {
  const cards = (messages as Message[]).map((message) => ({ card: cardOf(message), inList: true }));
  const arrivals = trace.filter((event) => event.type === "model" || event.type === "tool");
  let held: number[] = [];
  const shown = frames.map((frame, index) => {
    if (frame.messages.join() !== frames[index - 1]?.messages.join()) held = [];
    const line = arrivals[0]?.line ?? 0;
    const event = line >= frame.first && line <= frame.last ? arrivals.shift() : undefined;
    if (event) {
      const card =
        event.type === "model"
          ? cardOf(event.reply.message, "A reply, not in the list")
          : cardOf({ role: "tool", content: event.result }, "A result, not in the list");
      held = [cards.push({ card, inList: false }) - 1];
    }
    return { ...frame, messages: [...frame.messages, ...held] };
  });
  return { cards, frames: shown };
}

/** Keeps the statements that the author wrote a note for. Throws for a note whose statement never ran. */
export function describeWalk({ source, walk, shown }: BuiltCell, notes: Notes) {
  if (!walk) throw new Error("A step-through's file needs `walk: true` in its front matter.");
  const { cards, frames } = withArrivals(walk, shown?.results[0]?.trace ?? []);
  const lines = source.split("\n");
  const visits = new Map(Object.keys(notes).map((piece) => [piece, 0]));
  const noted = frames.flatMap((frame) => {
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
  return { cards, frames: noted };
}
