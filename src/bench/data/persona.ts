import type { PersonaName } from "../release.ts";

/** The argument that a fact decides. */
export type SlotName =
  "to" | "cc" | "channel" | "handle" | "phone" | "start" | "length" | "guest" | "folder" | "amount";

/** An invented person: their world and their way of writing. Every string is a template for `fill`. */
export interface Persona {
  name: PersonaName;
  /** UTC offsets, and the day on which the clocks go forward. */
  zone: { winter: string; summer: string; summerFrom: number };
  style: { capitals: boolean; monthFirst: boolean; twelveHour: boolean };
  /** A topic is one of these and a noun, so that most topics have near-duplicates. */
  qualifiers: string[];
  nouns: Record<SlotName, string[]>;
  firstNames: string[];
  lastNames: string[];
  domains: string[];
  phone: string;
  channel: string;
  folder: string;
  /** The app of their trade, with how they speak of it. */
  trade: {
    tool: string;
    topicArgument: string;
    amountArgument: string;
    amount: string;
    clauses: string[];
    requests: string[];
    given: string;
  };
  /** Ways to wrap a `{clause}` that states a fact. */
  voice: {
    state: string[];
    repeat: string[];
    /** May name the `{old}` value. */
    change: string[];
    /** Sent straight after the message that it corrects. It gives the `{value}`, but not the topic. */
    retract: string[];
    /** Holds only within `{limit}`. */
    except: string[];
    /** Forbids any action on the `{topic}`. */
    hold: string[];
    /** Wraps a `{request}` for an action. */
    ask: string[];
  };
  /** What they want said in a message. `{n}` lets a check recognise it. */
  notes: string[];
  /** Name a `{topic}` and say nothing of use about it. */
  mentions: string[];
  chatter: string[];
  /** Long messages: an opening, then rows. */
  pastes: { opening: string; row: string }[];
}
