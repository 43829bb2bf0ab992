import type { Message } from "../models/chat.ts";
import type { Card } from "./card.ts";
import { schemaChanges, signature } from "./message-changes.ts";
import { optionsOf } from "./options.ts";
import type { Passage } from "./passages.ts";
import type { Run } from "./run.ts";
import type { Step } from "./steps.ts";
import { clip, count, messageText } from "./wording.ts";

const MESSAGE_NAMES: Record<Message["role"], string> = {
  system: "system prompt",
  developer: "developer prompt",
  user: "user message",
  assistant: "assistant message",
  tool: "tool result",
};

function addedCard(message: Message, passages: Passage[]): Pick<Card, "role" | "title"> {
  if (message.role === "system") return { role: "system", title: "System prompt" };
  if (message.role === "developer") return { role: "system", title: "Developer prompt" };
  const holds = (kind: string) => passages.some(({ source }) => source?.kind === kind);
  if (message.role === "user" && holds("question") && !holds("result"))
    return { role: "user", title: "Question" };
  return { role: "harness", title: `Harness adds: ${MESSAGE_NAMES[message.role]}` };
}

function schemasCard({ at, base, event }: Step): Card[] {
  const { tools } = event.request;
  if (schemaChanges(base?.event.request.tools ?? [], tools).every(({ status }) => status === "kept"))
    return [];
  const title = `${tools.length > 0 ? count(tools.length, "tool") : "No tools"} on offer${base ? " now" : ""}`;
  const exact = { label: "Exact schemas", text: JSON.stringify(tools, null, 2), folded: true };
  const aside = tools.length > 0 ? exact : undefined;
  return [{ at, role: "schemas", title, text: tools.map(signature).join(", "), aside, raw: tools }];
}

function optionsCard({ at, base, event }: Step): Card[] {
  const options = optionsOf(event.request);
  if (options.join() === (base ? optionsOf(base.event.request).join() : "")) return [];
  const title = options.length > 0 ? "Request options" : "No request options now";
  return [{ at, role: "schemas", title, text: options.join("\n"), raw: options }];
}

/** What the harness itself did to the conversation before a step. Results and replies have their own cards. */
export function requestCards(run: Run, step: Step): Card[] {
  const { at } = step;
  const carriers = run.deliveries.filter(({ passed }) => passed?.step === step);
  const own = new Set(step.written.map(({ index }) => index));
  // The request that opens a conversation is shown whole, since it says what the conversation is for.
  if (step.base) for (const { passed } of carriers) own.delete(passed?.index ?? -1);

  const cards = step.changes.flatMap((change): Card[] => {
    const { message } = change;
    if (change.index === null || !own.has(change.index)) return [];
    const shown = { at, text: messageText(message), raw: message };
    if (change.status !== "rewritten")
      return [{ ...shown, ...addedCard(message, step.passages[change.index] ?? []) }];
    const title = `Harness rewrites message ${change.index + 1}: ${MESSAGE_NAMES[message.role]}`;
    const aside = { label: "What it said before", text: messageText(change.before), folded: true };
    return [{ ...shown, role: "harness", title, aside }];
  });

  const removed = step.changes.filter(({ status }) => status === "removed").map(({ message }) => message);
  if (removed.length > 0) {
    const text = removed.map((one) => `${MESSAGE_NAMES[one.role]}: ${clip(messageText(one), 60)}`).join("\n");
    const title = `Harness removes ${count(removed.length, "message")}`;
    cards.push({ at, role: "harness", title, text, raw: removed });
  }
  return [...cards, ...schemasCard(step), ...optionsCard(step)];
}
