/** Rule 1: work out from the conversation what is being asked. */

import { type Conversation, isInstruction, type Passage } from "./reading/conversation.ts";
import { looksLikeFile, looksLikePath, plainPath } from "./reading/paths.ts";
import { contentWords, sentencesOf, stemsOf } from "./reading/words.ts";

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
const ABOUT_THE_TALK = new Set(
  stemsOf("answer final result next step think found find sure mean best guess need"),
);

export function findGoal({ passages, request }: Conversation): Goal | undefined {
  const toolNames = new Set(request.tools.map((tool) => tool.function.name));
  let best: { goal: Goal; weight: number } | undefined;
  for (const passage of passages.filter(isInstruction)) {
    for (const sentence of passage.lines.flatMap((line) => (line.quoted ? [] : sentencesOf(line.raw)))) {
      const asks = ASKS.test(sentence) && (/\?["']?$/.test(sentence) || sentence.search(ASKS) === 0);
      if (!asks && !(ORDERS.test(sentence) && /`|^tell me/i.test(sentence))) continue;
      const goal = goalOf(sentence, passage.index, toolNames);
      if (!goal.name && goal.stems.every((stem) => ABOUT_THE_TALK.has(stem))) continue;
      const weight = weigh(goal, passage, asks);
      if (!best || weight > best.weight || (weight === best.weight && asks)) best = { goal, weight };
    }
  }
  return best?.goal;
}

/** A question beats an order, the user beats the system, and a pointed question beats one in passing. */
function weigh(goal: Goal, { role, lines }: Passage, asks: boolean): number {
  const pointed =
    goal.name || goal.path || lines.length === 1 || /^\W*(?:question|q|task)\b/i.test(goal.question);
  return (asks && goal.question.includes("?") ? 4 : 0) + (role === "user" ? 2 : 0) + (pointed ? 1 : 0);
}

function goalOf(question: string, askedAt: number, toolNames: Set<string>): Goal {
  const names: string[] = [];
  let scope: string | undefined;
  let path: string | undefined;
  for (const match of question.matchAll(/`([^`]+)`/g)) {
    const token = match[1] as string;
    const before = question.slice(0, match.index);
    const enclosed = /^\[+(.+?)\]+$|^(.+)\(\)$/.exec(token);
    if (enclosed) scope = enclosed[1] ?? enclosed[2];
    else if (looksLikeFile(token)) path = plainPath(token);
    else if (!scope && SCOPE_BEFORE.test(before)) scope = token;
    else if (looksLikePath(token)) path ??= plainPath(token);
    else if (!toolNames.has(token)) names.push(token);
  }
  const plain = question
    .replace(/`[^`]*`/g, " ")
    .replace(/^.*?(?=\b(?:what|which|who|where|when|how)\b)/i, "");
  const name = names[0] ?? scope ?? plain.match(/\b[A-Z][A-Z\d]*_[A-Z\d_]+\b/)?.[0];
  const topic = name ?? contentWords(plain).join(" ");
  return {
    question,
    askedAt,
    name,
    scope: names.length ? (scope ?? names[1]) : undefined,
    path,
    trail:
      path !== undefined &&
      /\b(?:trail|chain|follow\w*|(?:start|begin)\w* (?:at|from|with))\b/i.test(
        question.replace(/`[^`]*`/g, ""),
      ),
    topic,
    stems: stemsOf(topic),
  };
}

/** A harness may repeat the question anywhere. It is never evidence. */
export function repeatsQuestion(text: string, goal: Goal): boolean {
  const core = goal.question.slice(Math.max(0, goal.question.search(ASKS)));
  return text.includes(core);
}
