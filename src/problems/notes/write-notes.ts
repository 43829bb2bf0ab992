import type { Random } from "../../basics/seeded.ts";
import { CHATTER } from "./chatter.ts";
import type { Topic } from "./topics.ts";

const CHATTER_LINES = 40;

const STATEMENTS = [
  (subject: string, value: string) => `The ${subject} is \`${value}\`.`,
  (subject: string, value: string) => `For the record, the ${subject} is \`${value}\`.`,
];

const CORRECTIONS = [
  (subject: string, value: string, old: string) =>
    `Correction: the ${subject} is now \`${value}\`, not \`${old}\`.`,
  (subject: string, value: string) => `Update: the ${subject} is now \`${value}\`.`,
  (subject: string, value: string) => `The ${subject} changed to \`${value}\`.`,
];

export interface Notes {
  text: string;
  /** The value that each subject has by the last line. */
  current: Map<string, string>;
}

/** `corrections` says how often each topic changes after it is first stated. */
export function writeNotes(random: Random, topics: { topic: Topic; corrections: number }[]): Notes {
  const current = new Map<string, string>();
  const used = new Set<string>();
  const mentions = topics.flatMap(({ topic, corrections }) => Array<Topic>(1 + corrections).fill(topic));

  function lineAbout(topic: Topic): string {
    const value = topic.value(random);
    if (used.has(value)) return lineAbout(topic);
    used.add(value);
    const old = current.get(topic.subject);
    current.set(topic.subject, value);
    return old
      ? random.pick(CORRECTIONS)(topic.subject, value, old)
      : random.pick(STATEMENTS)(topic.subject, value);
  }

  const entries = random.shuffled([...mentions, ...random.shuffled(CHATTER).slice(0, CHATTER_LINES)]);
  return {
    text: entries.map((entry) => (typeof entry === "string" ? entry : lineAbout(entry))).join("\n"),
    current,
  };
}
