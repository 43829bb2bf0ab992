/** Routes that look for a name whose place is not yet known. */

import type { Goal } from "../goal.ts";
import type { PlannedCall } from "../move.ts";
import { looksLikeFile } from "../reading/paths.ts";
import { contentWords, wholeName } from "../reading/words.ts";
import { type Tool, takesWindow, toolFor, toolsFor } from "./abilities.ts";
import { callOf } from "./arguments.ts";
import { firstUnanswered, type Route, type Situation } from "./route.ts";

/** Searches that may come back empty before the model concludes that the name is not there. */
const PATIENCE = 4;
const ENDINGS = ["", "\\b", "\\s*[=:]", ".*[=:]", " *[=:]", "\\W", "\\b.*", "\\s*(=|:)"];

/** The longest part of a name that means the same as plain text and as a regular expression. */
function searchable(name: string): string {
  return (name.match(/[\p{L}\p{N}_.: -]+/gu) ?? [name]).reduce((a, b) => (b.length > a.length ? b : a));
}

export function searchTerm(goal: Goal): string {
  return searchable(
    goal.name ?? contentWords(goal.topic).reduce((a, b) => (b.length > a.length ? b : a), ""),
  );
}

/** The plain name with each tool that sounds like a search, and then other patterns with the first. */
function searchesFor(goal: Goal, searchers: readonly Tool[]): PlannedCall[] {
  const term = searchTerm(goal);
  const searchBy = (tool: Tool, subject: string) => callOf(tool, { subject, path: goal.path });
  const patterns = [term, `(${term})`].flatMap((core) => ENDINGS.map((ending) => core + ending)).slice(1);
  const others = searchers
    .slice(0, goal.name ? 1 : 0)
    .flatMap((tool) => patterns.map((pattern) => searchBy(tool, pattern)));
  return [...searchers.map((tool) => searchBy(tool, term)), ...others];
}

function headingTerm(scope: string, { question, path }: Goal): string {
  const last = searchable(scope.slice(scope.lastIndexOf(".") + 1));
  if (/\b(?:function|method|parameter)\b|\(\)/.test(question)) return `def ${last}`;
  if (/\bclass `/.test(question)) return `class ${last}`;
  // YAML writes a nested section one word to a line.
  return /\.ya?ml$/.test(path ?? "") ? last : searchable(scope);
}

/** A call that does not depend on the search's result, and so can go out with it. */
function companion({ goal, tools }: Situation, searcher: Tool): PlannedCall | undefined {
  const { scope, path } = goal;
  if (scope) return callOf(searcher, { subject: headingTerm(scope, goal), path, scope });
  const reader = toolFor(tools, "read");
  // Two questions in three, by a rule that has nothing to do with what they ask.
  const isCurious = goal.question.length % 3 > 0;
  const glances = path && looksLikeFile(path) && reader && takesWindow(reader) && isCurious;
  return glances ? callOf(reader, { path, window: { start: 1, size: 12 } }) : undefined;
}

export const search: Route = (situation) => {
  const { conversation, goal, tools, history } = situation;
  const searchers = goal.trail ? [] : toolsFor(tools, "search");
  const searches = searchesFor(goal, searchers);
  const tried = Math.max(history.unlabelled, searches.findLastIndex((call) => history.answered(call)) + 1);
  const call = searches[tried];
  if (!call) return undefined;
  const searcher = searchers[tried];
  if (searcher) {
    const second = companion(situation, searcher);
    const reason = `Nothing in the messages answers the question, so it searches with \`${searcher.name}\``;
    return second && !history.answered(second)
      ? { calls: [call, second], reason: `${reason}, and makes a second, independent call at once.` }
      : { calls: [call], reason: `${reason}.` };
  }
  const mention = new RegExp(wholeName(goal.topic));
  const isInUse = conversation.passages.some(({ lines }) =>
    lines.some((line) => line.quoted && mention.test(line.text)),
  );
  const patience = goal.scope || goal.path ? searchers.length : isInUse ? Infinity : PATIENCE;
  if (tried - history.setbacks >= patience) return undefined;
  return {
    calls: [call],
    reason: "No result so far gives a value that it can use, so it searches another way.",
  };
};

export const lookAround: Route = (situation) => {
  const { goal, tools } = situation;
  const lister = toolFor(tools, "list");
  if (!lister || goal.trail || toolFor(tools, "search")) return undefined;
  return firstUnanswered(
    situation,
    [callOf(lister, { path: "." })],
    "No tool sounds like a search, so it lists the files.",
  );
};
