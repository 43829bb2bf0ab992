/** Rule 3, the choice of tool. A tool is known only by its name, its description and its parameters. */

import type { ToolSchema } from "../../chat.ts";
import { stemsOf, wordsOf } from "../reading/words.ts";
import { type Parameter, type Purpose, parametersOf } from "./parameters.ts";

export interface Tool {
  name: string;
  /** The name in words: "read file". */
  label: string;
  description: string;
  parameters: Parameter[];
  /** For one mode of a tool that has several: the argument that selects it. */
  mode: Record<string, unknown>;
}

export type Ability = keyof typeof SIGNS;

/** Words that speak for an ability, and words that speak against it. */
const SIGNS = {
  search: {
    pro: /\b(?:grep|search\w*|find\w*|look ?up|looks up|locates?|match\w*|quer(?:y|ies)|scans?|regex|regular expression|definition|defined)\b/g,
    con: /\b(?:file ?names?|files by name|memory|memories|owners?|owns|web)\b/,
  },
  read: {
    pro: /\b(?:read\w*|open\w*|cat|view\w*|shows?|contents?|fetch\w*|prints?|slice|window|get (?:file|lines|section|record)|lines of|text of)\b/g,
    con: /\b(?:memory|memories|owners?|owns|metadata|director(?:y|ies)|folders?)\b/,
  },
  list: { pro: /\b(?:lists?|ls|dir|tree|keys)\b/g, con: /\bmatch/ },
  save: {
    pro: /\b(?:saves?|stores?|remember|memori[sz]e|writes?|put|set|add|keep|record|upsert)\b/g,
    con: /\b(?:delete|recall|reads?)\b/,
  },
  recall: {
    pro: /\b(?:recall\w*|retrieves?|memory|memories|remembered|saved|stored|notes?|facts?)\b/g,
    con: /\b(?:save|store|remember|write|put|set|add|delete|forget|list)\b/,
  },
  finish: { pro: /\b(?:submit\w*|final|finish|done|answer)\b/g, con: /\b(?:search|read|quer|find|look)/ },
};
const DISCOURAGED = /\b(?:stale|deprecated|outdated|obsolete|out of date|do not use|don't use|never use)\b/;

export function toolsOf(schemas: readonly ToolSchema[]): Tool[] {
  return schemas.flatMap(({ function: { name, description = "", parameters: schema } }) => {
    const parameters = parametersOf(schema);
    const label = wordsOf(name).join(" ");
    const tool = { name, label, description: description.slice(0, 2000).toLowerCase(), parameters, mode: {} };
    const selector = parameters.find(
      (parameter) =>
        parameter.choices.length > 1 &&
        /^(?:action|op|operation|mode|command|cmd|kind|type|tool)$/.test(parameter.name),
    );
    if (!selector) return [tool];
    const others = parameters.filter((parameter) => parameter !== selector);
    return selector.choices.map((choice) => ({
      name,
      label: wordsOf(String(choice)).join(" "),
      description: "",
      parameters: others,
      mode: { [selector.name]: choice },
    }));
  });
}

export function takes(tool: Tool, ...purposes: Purpose[]): boolean {
  return tool.parameters.some(({ purpose }) => purpose !== undefined && purposes.includes(purpose));
}

export function takesWindow(tool: Tool): boolean {
  return takes(tool, "start", "range", "around", "page");
}

/** Whether the parameters leave room for the ability, whatever the words say. */
function hasShapeFor(tool: Tool, ability: Ability): boolean {
  const { parameters, mode } = tool;
  if (ability === "list" || ability === "recall" || Object.keys(mode).length > 0) return true;
  if (ability === "search")
    return parameters.some(({ purpose }) => !purpose || purpose === "subject" || purpose === "content");
  const needsSubject = parameters.some(({ purpose, required }) => purpose === "subject" && required);
  return (
    parameters.length > 0 &&
    !(ability === "read" && needsSubject && takes(tool, "path") && !takes(tool, "scope"))
  );
}

function fitness(tool: Tool, ability: Ability): number {
  const { pro, con } = SIGNS[ability];
  // Later sentences tend to speak of other tools: "Use grep first."
  const summary = tool.description.split(/\.\s/)[0] ?? "";
  const named = tool.label.search(pro) >= 0;
  if (con.test(tool.label) || (con.test(summary) && !named) || !hasShapeFor(tool, ability)) return 0;
  // A call that changes something, or ends the task, is not made on a passing word.
  if ((ability === "save" || ability === "finish") && !named && summary.search(pro) !== 0) return 0;
  const words = (named ? 3 : 0) + Math.min(3, new Set(summary.match(pro)).size);
  const isRanged = ability === "read" && takesWindow(tool) && (words > 0 || !takes(tool, "subject"));
  const fit = words + (isRanged ? 4 : 0);
  const isDiscouraged =
    DISCOURAGED.test(summary) || /\b(?:do not|don't|never) use this/.test(tool.description);
  return isDiscouraged ? fit / 100 : fit;
}

function ranked(tools: readonly Tool[], score: (tool: Tool) => number): Tool[] {
  const scored = tools.map((tool) => ({ tool, score: score(tool) })).filter(({ score }) => score > 0);
  return scored.sort((a, b) => b.score - a.score).map(({ tool }) => tool);
}

/** From the tool that sounds most able to the least. Of two that sound alike, the first. */
export function toolsFor(tools: readonly Tool[], ability: Ability): Tool[] {
  return ranked(tools, (tool) => fitness(tool, ability));
}

export function toolFor(tools: readonly Tool[], ability: Ability): Tool | undefined {
  return toolsFor(tools, ability)[0];
}

/** Tools made for the very thing that is asked: `owner_of` for "Who owns…?". */
export function toolsAbout(tools: readonly Tool[], stems: readonly string[]): Tool[] {
  const shared = (text: string) => stemsOf(text).filter((stem) => stems.includes(stem)).length;
  // A name can run its words together, as `codeowner` does.
  const named = (label: string) =>
    stemsOf(label).filter((word) =>
      stems.some((stem) => word === stem || (stem.length > 2 && word.endsWith(stem))),
    ).length;
  return ranked(tools, (tool) => 2 * named(tool.label) + shared(tool.description));
}
