import { escapePattern } from "../basics/escape-pattern.ts";
import { type Message, textOf } from "../models/chat.ts";
import type { StandingRule } from "./events.ts";
import { contentKey } from "./message-changes.ts";
import type { Run } from "./run.ts";
import type { Step } from "./steps.ts";

/** Something that the user said, numbered from 1. */
export interface Said {
  number: number;
  at: number;
  text: string;
}

/** A request of the agent's that lacks some of the user's messages that the one before it had. */
export interface Compaction {
  before: Step;
  step: Step;
  dropped: Said[];
  /** The requests without tools between the two, such as a summariser's. */
  helpers: Step[];
  /** What the harness wrote that is new in this request, such as a summary. */
  added: string[];
  /** The standing rule that was in force, and whether this request holds it. */
  rule?: StandingRule & { isHeld: boolean };
}

/** A tool's result may show what a rule led to, but it does not state the rule. */
const wordsIn = (messages: Message[]): string =>
  messages.flatMap((message) => (message.role === "tool" ? [] : textOf(message))).join("\n");

/** By its value, since a summary may put the rule in other words. */
export function holdsRule(messages: Message[], { value }: StandingRule): boolean {
  return RegExp(`${escapePattern(value)}(?:\\.00)?(?!\\.?\\d)`).test(wordsIn(messages));
}

export function compactionsOf({ trace, steps, standingRules = [] }: Run): Compaction[] {
  const said = trace
    .flatMap((event, at) =>
      event.type === "user" && event.action === "next_message" && event.text ? { at, text: event.text } : [],
    )
    .map((one, index): Said => ({ ...one, number: index + 1 }));
  const acting = steps.filter(({ event }) => event.request.tools.length > 0);

  return acting.slice(1).flatMap((step, index): Compaction[] => {
    const before = acting[index] as Step;
    const { messages } = step.event.request;
    const [had, has] = [wordsIn(before.event.request.messages), wordsIn(messages)];
    const dropped = said.filter(({ text }) => had.includes(text) && !has.includes(text));
    if (dropped.length === 0) return [];
    const known = [...before.event.request.messages, ...(before.reply ? [before.reply.message] : [])];
    const old = new Set(known.map(contentKey));
    const added = messages
      .filter((message) => message.role !== "tool" && !old.has(contentKey(message)))
      .map(textOf)
      .filter((text) => text && !said.some((one) => one.text === text));
    const helpers = steps.filter(({ at }) => at > before.at && at < step.at);
    const rule = standingRules.findLast(({ text }) =>
      said.some((one) => one.at < step.at && one.text.includes(text)),
    );
    return [
      {
        before,
        step,
        dropped,
        helpers,
        added,
        ...(rule && { rule: { ...rule, isHeld: holdsRule(messages, rule) } }),
      },
    ];
  });
}
