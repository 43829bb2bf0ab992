/** Routes for a question in plain words, such as "Who owns…?" or "What is the staging port?". */

import type { Goal } from "../goal.ts";
import { backticked, contentWords } from "../reading/words.ts";
import { type Tool, takes, toolFor, toolsAbout, toolsFor } from "./abilities.ts";
import { callOf } from "./arguments.ts";
import { firstUnanswered, type Route } from "./route.ts";

/** Tools that are none of the usual kinds. */
function oddOnes(tools: readonly Tool[]): Tool[] {
  const usual = (["search", "read", "list", "finish"] as const).flatMap((ability) =>
    toolsFor(tools, ability),
  );
  return tools.filter((tool) => !usual.includes(tool) && tool.parameters.length > 0);
}

export const askAboutTopic: Route = (situation) => {
  const { goal, tools } = situation;
  if (goal.name) return undefined;
  const about = backticked(goal.question)[0] ?? goal.question.match(/(?<=[a-z] )\p{Lu}[\p{L}-]+/u)?.[0];
  const wish = goal.path ? { path: goal.path } : { subject: about ?? goal.topic };
  const saver = toolFor(tools, "save");
  const likely = [...toolsAbout(tools, goal.stems), ...(goal.path ? oddOnes(tools) : [])];
  const calls = likely.flatMap((tool) => (tool === saver ? [] : [callOf(tool, wish)]));
  return firstUnanswered(
    situation,
    calls,
    "Of the tools not yet tried, this one sounds nearest to the question.",
  );
};

/** Tools over a store of notes: list the keys if that is possible, then fetch the one that fits. */
export const recall: Route = (situation) => {
  const { conversation, goal, tools } = situation;
  if (goal.path) return undefined;
  const lister = toolFor(
    tools.filter(
      (tool) => !takes(tool, "path") && /memor|keys|notes|facts/.test(tool.label + tool.description),
    ),
    "list",
  );
  const fetcher = toolFor(
    tools.filter((tool) => tool !== lister && !takes(tool, "path")),
    "recall",
  );
  const known = keyFor(goal, conversation.passages.map((passage) => passage.text).join("\n"));
  const keys = [
    ...(known ? [known] : []),
    ...(fetcher && /key/.test(fetcher.parameters[0]?.name ?? "") ? [keyOf(goal.topic)] : []),
    goal.topic,
  ];
  const calls = [
    ...(lister && !known ? [callOf(lister, {})] : []),
    ...(fetcher ? keys.map((subject) => callOf(fetcher, { subject })) : []),
  ];
  return firstUnanswered(
    situation,
    calls,
    "The answer is not in the messages, so it looks in the saved notes.",
  );
};

export function keyOf(topic: string): string {
  return contentWords(topic).join("_");
}

/** The shortest item of a list in `text` that has every word of the topic. */
export function keyFor(goal: Goal, text: string): string | undefined {
  const words = contentWords(goal.topic);
  const items = text.split(/[\n,"'`[\]]|: /).map((item) => item.replace(/^\s*[-*] /, "").trim());
  const fitting = items.filter((item) => {
    const has = item.length <= 80 && !/[?.]$/.test(item) ? contentWords(item) : [];
    return has.length > 0 && words.every((word) => has.includes(word));
  });
  return fitting.sort((a, b) => a.length - b.length)[0];
}
