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
    con: /^(?:save|store|remember|write|put|set|add|delete|forget|list)\b/,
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

function fitness(tool: Tool, ability: Ability): number {
  const { pro, con } = SIGNS[ability];
  // Later sentences tend to speak of other tools: "Use grep first."
  const summary = tool.description.split(/\.\s/)[0] ?? "";
  if (con.test(tool.label) || (con.test(summary) && !tool.label.match(pro))) return 0;
  const words =
    3 * Math.min(1, tool.label.match(pro)?.length ?? 0) + Math.min(3, new Set(summary.match(pro)).size);
  if (words === 0 || (ability !== "list" && ability !== "recall" && tool.parameters.length === 0)) return 0;
  const hasModes = Object.keys(tool.mode).length > 0;
  if (
    ability === "read" &&
    !hasModes &&
    tool.parameters.some((entry) => entry.purpose === "subject" && entry.required) &&
    !takes(tool, "scope")
  )
    return 0;
  if (
    ability === "search" &&
    tool.parameters.every(({ purpose }) => purpose && purpose !== "subject" && purpose !== "content")
  )
    return 0;
  const fit = words + (ability === "read" && takesWindow(tool) ? 4 : 0);
  return DISCOURAGED.test(summary) || /\b(?:do not|don't|never) use this/.test(tool.description) ? 0.1 : fit;
}

function bestBy(tools: readonly Tool[], score: (tool: Tool) => number): Tool | undefined {
  const scored = tools.map((tool) => ({ tool, score: score(tool) })).filter(({ score }) => score > 0);
  return scored.sort((a, b) => b.score - a.score)[0]?.tool;
}

/** The tool that sounds most able. Of two that sound alike, the first. */
export function toolFor(tools: readonly Tool[], ability: Ability): Tool | undefined {
  return bestBy(tools, (tool) => fitness(tool, ability));
}

/** A tool made for the very thing that is asked: `owner_of` for "Who owns…?". */
export function toolAbout(tools: readonly Tool[], stems: readonly string[]): Tool | undefined {
  const shared = (text: string) => stemsOf(text).filter((stem) => stems.includes(stem)).length;
  return bestBy(tools, (tool) => 2 * shared(tool.label) + shared(tool.description));
}
