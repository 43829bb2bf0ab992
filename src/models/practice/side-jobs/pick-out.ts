import { searchTerm } from "../action/search-routes.ts";
import { keyFor } from "../action/topic-routes.ts";
import { wantsBareValue } from "../answer.ts";
import { believe } from "../evidence/belief.ts";
import { pointerIn } from "../evidence/pointers.ts";
import { statementsIn } from "../evidence/statement.ts";
import { findGoal, type Goal } from "../goal.ts";
import type { Rule } from "../move.ts";
import type { Conversation } from "../reading/conversation.ts";
import { sentencesOf } from "../reading/words.ts";
import { currentOrders } from "./request.ts";

const SEARCH_TERM =
  /\b(?:search (?:term|pattern|query|string)|(?:to|should I) (?:search|grep) for|(?:only|just) the (?:identifier|keyword))\b/i;
const KEY = /\b(?:which|pick|choose|select)\b[^.?]{0,25}\bkeys?\b/i;
const NEXT_FILE =
  /^\W*(?:what|which)\b[^.]{0,40}\bnext\b|\b(?:only|just) the (?:next )?(?:path|file ?name)\b/i;

/** Asked for one small thing on the way to an answer, it gives just that. */
export const pickOut: Rule = (conversation) => {
  if (conversation.request.tools.length > 0) return undefined;
  const { system, latest } = currentOrders(conversation);
  const text = picked(conversation, [...system, ...latest]);
  return text === undefined ? undefined : { text, reason: "It was asked to pick one thing out of the text." };
};

function picked(conversation: Conversation, orders: string[]): string | undefined {
  const asks = (pattern: RegExp) => orders.some((order) => pattern.test(order));
  const lines = conversation.passages.flatMap((passage) => passage.lines);
  const goal = goalApartFrom(conversation, [SEARCH_TERM, KEY, NEXT_FILE]);
  if (goal && believe(conversation, goal)) return undefined;
  if (goal && asks(SEARCH_TERM)) return searchTerm(goal);
  if (goal && asks(KEY)) return keyFor(goal, conversation.instructions);
  if (asks(NEXT_FILE)) return lines.flatMap((line) => (line.quoted ? (pointerIn(line) ?? []) : [])).at(-1);
  if (goal || !asks(/\bextract\b/i) || !wantsBareValue(conversation.instructions)) return undefined;
  const stated = lines.flatMap((line) => statementsIn(line.text)).filter((statement) => statement.exact);
  return stated.length === 1 && !asks(/\bfacts\b/i) ? stated[0]?.value : undefined;
}

/** "Which key is relevant?" is the order. The question that it serves is the goal. */
function goalApartFrom(conversation: Conversation, orders: RegExp[]): Goal | undefined {
  const withoutOrders = (raw: string) =>
    sentencesOf(raw).filter(
      (sentence) => sentence.includes("`") || !orders.some((order) => order.test(sentence)),
    );
  const passages = conversation.passages.map((passage) => ({
    ...passage,
    lines: passage.lines.map((line) => ({ ...line, raw: withoutOrders(line.raw).join(" ") })),
  }));
  return findGoal({ ...conversation, passages });
}
