/** Rule 5: asked to summarise or extract, keep the lines that bear on the request. */

import { believe } from "../evidence/belief.ts";
import { pointerIn } from "../evidence/pointers.ts";
import { stillStanding } from "../evidence/statement.ts";
import { findGoal, type Goal, repeatsQuestion } from "../goal.ts";
import type { Rule } from "../move.ts";
import type { Conversation, Line } from "../reading/conversation.ts";
import { wholeName } from "../reading/words.ts";
import { factsIn } from "./facts.ts";
import { formatFacts } from "./formats.ts";
import { currentOrders, orderTo } from "./request.ts";

const SHORTEN = orderTo(
  "summari[sz]e|condense|compress|compact|shorten|shrink|distil+|boil|(?:write|give|make|produce|create|build|prepare) (?:\\S+ ){0,4}(?:summary|notes?|digest|recap|sheet|table|list)",
);
const EXTRACT = orderTo("extract|list|keep|pull out|pick out|copy|quote|rewrite|convert|filter");
const OF_SEVERAL = /\b(?:lines|facts|relevant|needed)\b/i;
const SPEAKS_OF_FACTS = /\b(?:facts?|per line|JSON|key\W{1,3}value|worth (?:keeping|remembering))\b/i;
const WANTS_LATEST =
  /\b(?:latest|newest|current|final|last value|ends? up|ended up|most recent|up[- ]to[- ]date|correct\w*|supersed\w*|outdated|overrid\w*|replac\w*|old(?:er)? values?)\b/i;
const ASSIGNS = /^\s*[\w.-]+(?:: [\w[\]]+)? = \S|^\s*\[[^\]]+\]$/;

export const summarise: Rule = (conversation) => {
  const { passages, request } = conversation;
  const { system, latest } = currentOrders(conversation);
  // With tools on offer, a system prompt is about the main job, whatever verbs it uses.
  const said = request.tools.length === 0 ? [...system, ...latest] : passages.length > 2 ? latest : [];
  const orders = said.filter(
    (sentence) => !factsIn([{ raw: sentence }]).some((fact) => fact.exact && !SHORTEN.test(sentence)),
  );
  const goal = questionThatMatters(conversation);
  if (
    !orders.some((order) => SHORTEN.test(order) || (request.tools.length === 0 && asksToExtract(order, goal)))
  ) {
    return undefined;
  }
  const told = passages
    .filter(({ role }) => role !== "system" && role !== "developer")
    .flatMap(({ lines }) => lines);
  const keep = (lines: Line[]) =>
    goal?.name ? linesAbout(goal, lines, conversation) : linesWorthKeeping(lines, orders.join("\n"));
  // The text to shorten may have been put in the system prompt.
  const kept = keep(told) || (told.length <= 1 && keep(passages.flatMap(({ lines }) => lines)));
  return {
    text: kept || "Nothing here bears on the request.",
    reason: "It was asked to summarise or extract, so it keeps the lines that bear on the request.",
  };
};

/** A question in passing, among the notes, is chatter. */
function questionThatMatters(conversation: Conversation): Goal | undefined {
  const goal = findGoal(conversation);
  if (!goal || goal.name || goal.path || believe(conversation, goal)) return goal;
  const message = conversation.passages[goal.askedAt]?.text.trim() ?? "";
  const standsOut = message.endsWith(goal.question) || /^\W*question/i.test(goal.question);
  return standsOut && !SPEAKS_OF_FACTS.test(goal.question) ? goal : undefined;
}

/** Beside a question, "extract the value" only asks for its answer. */
function asksToExtract(order: string, goal: Goal | undefined): boolean {
  if (goal)
    return EXTRACT.test(order) && OF_SEVERAL.test(order) && !/\banswer\b.*\b(?:only|short)/i.test(order);
  return (
    (EXTRACT.test(order) && !/\bkeep (?:it|your|answers|going)\b/i.test(order)) || SPEAKS_OF_FACTS.test(order)
  );
}

function linesAbout(goal: Goal, lines: readonly Line[], { passages }: Conversation): string {
  const mention = new RegExp(
    [goal.name, goal.scope].flatMap((name) => (name ? [wholeName(name)] : [])).join("|"),
  );
  const bears = (line: Line) =>
    !repeatsQuestion(line.raw, goal) &&
    line.standing !== "doubted" &&
    (mention.test(line.text) || pointerIn(line) !== undefined);
  // A summary of the whole conversation may be all that the harness keeps of it.
  const isWholeTalk = passages.some(({ role }) => role === "assistant");
  return [...(isWholeTalk ? [goal.question] : []), ...lines.filter(bears).map((line) => line.raw)].join("\n");
}

function linesWorthKeeping(lines: readonly Line[], orders: string): string {
  const isTelling = (line: Line) => ASSIGNS.test(line.text) || pointerIn(line) !== undefined;
  const telling = lines.filter(isTelling).map((line) => line.raw);
  const facts = factsIn(lines.filter((line) => !isTelling(line) && !line.path));
  if (facts.length === 0 && (telling.length > 0 || !/\bJSON\b/i.test(orders))) return telling.join("\n");
  return [...telling, formatFacts(WANTS_LATEST.test(orders) ? stillStanding(facts) : facts, orders)].join(
    "\n",
  );
}
