import { parametersOf, type Tool } from "./errand.ts";
import { contentWords } from "./language.ts";

const ABOUT_MEMORY = /memor|remember|recall|\bnotes?\b|\bfacts?\b|history|preference|\bsaid\b|past messages/i;
const WRITES = /\b(?:save|store|add|write|record|remember|append|put|set|keep)/i;
const READS = /\b(?:search|recall|look|retrieve|find|get|list|read|query|fetch|load)/i;

export interface MemoryTools {
  writers: Tool[];
  readers: Tool[];
  /** Every other tool. */
  others: Tool[];
}

export function sortTools(tools: Tool[]): MemoryTools {
  const sorted: MemoryTools = { writers: [], readers: [], others: [] };
  for (const tool of tools) {
    const name = tool.name.replace(/[_-]/g, " ");
    const told = `${name} ${tool.description ?? ""}`;
    // The name decides where it can: "search saved notes" does not save.
    const telling = WRITES.test(name) || READS.test(name) ? name : told;
    const role = READS.test(telling) ? "readers" : WRITES.test(telling) ? "writers" : "others";
    sorted[ABOUT_MEMORY.test(told) ? role : "others"].push(tool);
  }
  return sorted;
}

/** Arguments that save `text`, or search for it. `stamp` is the date of the message. */
export function memoryArguments(
  tool: Tool,
  text: string,
  stamp: string | undefined,
): Record<string, unknown> {
  const parameters = parametersOf(tool);
  const isDate = (name: string) => /date|time|when/.test(name);
  const isLabel = (name: string) => /key|topic|title|name|tag|category/.test(name);
  const strings = parameters.filter(({ type, name }) => (type ?? "string") === "string" && !isDate(name));
  const main = strings.find(({ name }) => !isLabel(name)) ?? strings[0];
  const wanted = parameters.filter((one) => one.required || one === main || (stamp && isDate(one.name)));
  return Object.fromEntries(
    wanted.map((parameter) => {
      if (parameter === main) return [parameter.name, text];
      if (isDate(parameter.name)) return [parameter.name, stamp ?? ""];
      if (parameter.type === "integer" || parameter.type === "number") return [parameter.name, 8];
      if (parameter.type === "array") return [parameter.name, contentWords(text)];
      return [parameter.name, contentWords(text).slice(0, 12).join(" ")];
    }),
  );
}
