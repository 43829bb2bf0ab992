/** Rule 5: asked to summarise or extract, keep the lines that bear on the request. */

import { believe } from "../evidence/belief.ts";
import { pointerIn } from "../evidence/pointers.ts";
import { type Statement, statementsIn, stillStanding } from "../evidence/statement.ts";
import { findGoal, type Goal, repeatsQuestion } from "../goal.ts";
import type { Rule } from "../move.ts";
import type { Conversation, Line } from "../reading/conversation.ts";
import { wholeName } from "../reading/words.ts";
import { formatFacts } from "./formats.ts";
import { currentOrders, orderTo } from "./request.ts";

const SHORTEN = orderTo(
  "summari[sz]e|condense|compress|compact|shorten|shrink|distil+|(?:write|give|make|produce) (?:\\S+ ){0,4}(?:summary|notes?)",
);
const EXTRACT = orderTo(
  "extract|list|keep|pull out|pick out|copy|quote|rewrite|convert|turn|filter|(?:return|output|reply with|give) (?:\\S+ ){0,5}(?:facts|lines|json)",
);
const WANTS_LATEST =
  /\b(?:latest|newest|current|final|most recent|up[- ]to[- ]date|correct\w*|supersed\w*|outdated|overrid\w*|replac\w*|old(?:er)? values?)\b/i;
const ASSIGNS = /^\s*[\w.-]+(?:: [\w[\]]+)? = \S|^\s*\[[^\]]+\]$/;
/** A sentence that shows the wanted form is not one of the notes. */
const EXAMPLE =
  /\b(?:e\.g|for example|example|such as|like|format|form|one per line)\b|<\w+>|`?key`?\s?[:=]\s?`?value/i;

export const summarise: Rule = (conversation) => {
  const { system, latest } = currentOrders(conversation);
  const hasTools = conversation.request.tools.length > 0;
  const orders = hasTools ? latest : [...system, ...latest];
  const shortens = orders.some((order) => SHORTEN.test(order));
  const extracts = orders.filter(
    (order) => EXTRACT.test(order) && !/\bkeep (?:it|your|the answer|answers|going)\b/i.test(order),
  );
  const asked = findGoal(conversation);
  // A question in passing, among the notes, is chatter.
  const goal = asked && (asked.name || asked.path || believe(conversation, asked)) ? asked : undefined;
  const isMainJob =
    goal !== undefined && !extracts.some((order) => /\b(?:lines|facts|notes|relevant|needed)\b/i.test(order));
  if (
    hasTools
      ? !shortens || conversation.passages.length <= 2
      : !shortens && (extracts.length === 0 || isMainJob)
  )
    return undefined;

  const isOrder = (text: string) => SHORTEN.test(text) || EXTRACT.test(text);
  const material = conversation.passages.filter(
    ({ role }) => role === "user" || role === "tool" || role === "assistant",
  );
  const lines = (
    material.some(({ lines }) => lines.length > 1) || system.length < 4 ? material : conversation.passages
  ).flatMap((passage) => passage.lines);
  const kept = goal?.name
    ? linesAbout(goal, lines, conversation)
    : linesWorthKeeping(lines, isOrder, orders.join("\n"));
  return {
    text: kept || "Nothing here bears on the request.",
    reason: "It was asked to summarise or extract, so it keeps the lines that bear on the request.",
  };
};

function linesAbout(goal: Goal, lines: readonly Line[], { passages }: Conversation): string {
  const mention = new RegExp(
    [goal.name, goal.scope].flatMap((name) => (name ? [wholeName(name)] : [])).join("|"),
  );
  const bears = (line: Line) =>
    !repeatsQuestion(line.raw, goal) &&
    line.standing !== "doubted" &&
    (mention.test(line.text) || pointerIn(line) !== undefined);
  const isWholeTalk = passages.some(({ role }) => role === "assistant");
  return [...(isWholeTalk ? [goal.question] : []), ...lines.filter(bears).map((line) => line.raw)].join("\n");
}

function linesWorthKeeping(
  lines: readonly Line[],
  isOrder: (text: string) => boolean,
  orders: string,
): string {
  const isFromFile = (line: Line) => line.quoted || ASSIGNS.test(line.text) || pointerIn(line) !== undefined;
  const fromFiles = lines.filter(
    (line) => isFromFile(line) && (ASSIGNS.test(line.text) || pointerIn(line) || /`/.test(line.text)),
  );
  const facts = factsIn(lines.filter((line) => !isFromFile(line))).filter(
    ({ sentence }) => !isOrder(sentence),
  );
  const stated = formatFacts(WANTS_LATEST.test(orders) ? stillStanding(facts) : facts, orders);
  return [
    ...fromFiles.map((line) => line.raw),
    ...(facts.length > 0 || fromFiles.length === 0 ? [stated] : []),
  ].join("\n");
}

/** The statements that give an exact value. The rest is chatter, unless there is nothing else. */
export function factsIn(lines: readonly Line[]): Statement[] {
  const statements = lines
    .flatMap((line) => statementsIn(line.raw))
    .filter(({ sentence, value }) => value && !EXAMPLE.test(sentence.replace(/`[^`\s]*`/g, "")));
  const marked = statements.filter(({ sentence }) => sentence.includes("`"));
  if (marked.length > 0) return marked;
  const exact = statements.filter((statement) => statement.exact);
  return exact.length > 0 ? exact : statements.filter(({ subject }) => /^(?:my|our)\b/i.test(subject));
}
