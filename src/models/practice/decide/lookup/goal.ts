/** What is being asked. */

import type { Reading } from "../../read/index.ts";
import { isInstruction, type Passage } from "../../read/passages.ts";
import { filesIn, looksLikeFile, looksLikePath, plainPath } from "../../text/places.ts";
import { contentWords, sentencesOf, stemsOf, wholeName } from "../../text/words.ts";

export interface Goal {
  question: string;
  /** The message that asks it. */
  askedAt: number;
  /** A name in backticks whose value is wanted. Without one, the goal is its `topic` alone. */
  name?: string;
  /** The function or section that the name belongs to. */
  scope?: string;
  path?: string;
  /** `path` is not where the answer is, only where a trail of files begins. */
  trail: boolean;
  /** What the question is about, in its own words: "staging port". */
  topic: string;
  stems: string[];
}

const ASKS = /\b(?:what|which|who|whose|where|when|how (?:many|much|long|old|big))\b/i;
const ORDERS = /^\W*(?:\w+: )?(?:please )?(?:find|give|tell me|report|state|look up|get|name|show)\b/i;
const SCOPE_BEFORE = /\b(?:function|method|class|section|table|under|profile)\s(?:the\s)?$/i;
const ABOUT_THE_TALK = stemsOf(
  "answer final result next step think found find sure mean best guess need key file record",
);

export function findGoal({ passages, script, tools }: Reading): Goal | undefined {
  const told = passages.filter(isInstruction);
  const known = script?.question && scriptedGoal(script.question, told);
  if (known) return known;
  let best: { goal: Goal; weight: number } | undefined;
  for (const { index, role, lines } of told) {
    for (const sentence of lines.flatMap((line) => (line.quoted ? [] : sentencesOf(line.raw)))) {
      const asks = ASKS.test(sentence) && (/\?["']?$/.test(sentence) || sentence.search(ASKS) === 0);
      if (!asks && !(ORDERS.test(sentence) && /`|^tell me/i.test(sentence))) continue;
      const goal = goalOf(sentence, index, (name) => tools.some((tool) => tool.name === name));
      if (!goal.name && goal.stems.every((stem) => ABOUT_THE_TALK.includes(stem))) continue;
      // A question beats an order, the user beats the system, and a pointed question beats one in passing.
      const pointed =
        goal.name || goal.path || lines.length === 1 || /^\W*(?:question|q|task)\b/i.test(sentence);
      const weight = (asks && sentence.includes("?") ? 4 : 0) + (role === "user" ? 2 : 0) + (pointed ? 1 : 0);
      if (!best || weight > best.weight || (weight === best.weight && asks)) best = { goal, weight };
    }
  }
  return best?.goal;
}

/** The task's own question, however it is passed on, with only those parts of it that are in sight. */
function scriptedGoal(question: string, told: Passage[]): Goal | undefined {
  const goal = goalOf(sentencesOf(question)[0] ?? "", 0);
  const showing = (part: string | undefined) =>
    part
      ? told.findLast(({ lines }) => lines.some((line) => !line.quoted && wholeName(part).test(line.raw)))
      : undefined;
  const passage = showing(goal.question) ?? showing(goal.name ?? goal.path);
  if (!passage) return undefined;
  if (showing(goal.question)) return { ...goal, askedAt: passage.index };
  const [scope, path] = [showing(goal.scope) && goal.scope, showing(goal.path) && goal.path];
  const start = goal.trail ? filesIn(passage.text).at(-1) : undefined;
  const asked = [goal.name ?? path, scope].filter(Boolean).join("` in `");
  const retold = `What is the ${goal.name ? "value" : goal.topic} of \`${asked}\`?`;
  return { ...goal, question: retold, askedAt: passage.index, scope, path: path ?? start };
}

function goalOf(question: string, askedAt: number, isTool = (_: string) => false): Goal {
  const spans = [...question.matchAll(/`([^`]+)`/g)].map(({ 1: text = "", index }) => ({
    text,
    before: question.slice(0, index),
  }));
  const named = spans.filter(({ text }) => spans.length === 1 || !isTool(text));
  const enclosed = (text: string) => /^\[+(.+?)\]+$|^(.+)\(\)$/.exec(text)?.slice(1).find(Boolean);
  const scoped = named.find(
    ({ text, before }) => enclosed(text) || (SCOPE_BEFORE.test(before) && !looksLikeFile(text)),
  );
  const rest = named.filter((span) => span !== scoped);
  // A file with no ending is known by where it stands in the sentence.
  const placed =
    rest.length > 1 ? rest.find(({ before }) => /\b(?:in|value does) $/i.test(before)) : undefined;
  const file = placed ?? rest.findLast(({ text }) => looksLikePath(text));
  const [first, second] = rest.filter((span) => span !== file).map(({ text }) => text);
  const scope = scoped && (enclosed(scoped.text) ?? scoped.text);
  const words = question.replace(/`[^`]*`/g, " ");
  const plain = words.replace(/^.*?(?=\b(?:what|which|who|where|when|how)\b)/i, "");
  const name = first ?? scope ?? plain.match(/\b[A-Z][A-Z\d]*_[A-Z\d_]+\b/)?.[0];
  const topic = name ?? contentWords(plain).join(" ");
  const trail = !!file && /\b(?:trail|chain|follow\w*|(?:start|begin)\w* (?:at|from|with))\b/i.test(words);
  const path = file && plainPath(file.text);
  const within = first && (scope ?? second);
  return { question, askedAt, name, scope: within, path, trail, topic, stems: stemsOf(topic) };
}

/** Words for the kind of question, to choose a label, a specialist or a tool by. */
export function kindOf({ question, name, topic }: Goal): string {
  if (question.includes("`[")) return "section ini setting config";
  return name
    ? "value name constant variable code search"
    : `${topic.replace(/\bowns\b/, "owner")} ownership team who maintain`;
}

/** It ends its message or has a label, so it is no question in passing among notes. */
export function standsOut({ askedAt, question }: Goal, { passages }: Reading): boolean {
  return passages[askedAt]?.text.trim().endsWith(question) || /^\W*question/i.test(question);
}

/** A harness may repeat the question anywhere. It is never evidence. */
export function repeatsQuestion(text: string, { question }: Goal): boolean {
  return text.includes(question.slice(Math.max(0, question.search(ASKS))));
}
