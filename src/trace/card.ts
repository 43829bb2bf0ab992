import type { Message } from "../models/chat.ts";
import type { Fault } from "./events.ts";

/** Who speaks in a card. Each has one colour and one icon. */
export type Role =
  "system" | "user" | "harness" | "schemas" | "model" | "tool" | "memory" | "print" | "answer" | "stop";

export const CARD_ROLES: Record<Message["role"], Role> = {
  system: "system",
  developer: "system",
  user: "user",
  assistant: "model",
  tool: "tool",
};

/** A second text that belongs with a card's own, such as what the harness sent in place of a result. */
export interface Aside {
  label: string;
  text: string;
  folded?: boolean;
}

export interface Card {
  /** The place in the trace of the event behind it. Several cards may share one. */
  at: number;
  role: Role;
  title: string;
  /** Code that follows the title: a call, or a key. */
  subject?: string;
  text: string;
  /** The calls that a model asks for. */
  calls?: string[];
  /** The practice model's reason. */
  reason?: string;
  /** What the problem did here on purpose. */
  injected?: string;
  /** What the practice model could not follow. */
  unplayable?: string;
  /** What a call really did to the world. */
  effects?: string[];
  /** It is one piece of a stream, and goes on the end of the card before it if that is another. */
  joins?: boolean;
  aside?: Aside;
  /** Short remarks, shown under the text. */
  notes?: string[];
  line?: number | null;
  /** Shown only on request. */
  fault?: Fault;
  /** The card's own piece of the trace, for the JSON view. */
  raw: unknown;
}

/** What a reader would copy, and what a search looks through. It never gives a fault away. */
export function cardText({ subject, text, calls = [], effects = [], aside }: Card): string {
  return [subject, text, ...calls, ...effects, aside && `${aside.label}:\n${aside.text}`]
    .filter(Boolean)
    .join("\n");
}
