import { orderTo } from "../side-jobs/request.ts";
import { PERSON, PROHIBITION } from "./belief.ts";
import { readValues } from "./values.ts";

const EXTRACT = orderTo(
  "extract|summari[sz]e|condense|distil+|rewrite|pull out|pick out|list|(?:return|output|write) (?:\\S+ ){0,5}(?:facts|notes|json)",
);
const FOR_NOTHING =
  /\b(?:reply|answer|say|output|return|respond|write)(?: with| only| exactly)* ["'`]?([A-Z]{3,})\b/;

function isLasting(line: string): boolean {
  const isTableRow = /^\s*- /.test(line);
  const hasValue = readValues(line).values.some(({ kind }) => kind !== "number");
  return !isTableRow && (hasValue || PROHIBITION.test(line) || line.search(PERSON) >= 0);
}

/** Asked for the facts in someone's message, it keeps the lines that give a value, a person or a ban. */
export function extractFacts(orders: string, message: string): string | undefined {
  if (!orders.split(/\n|(?<=[.!?]) /).some((order) => EXTRACT.test(order))) return undefined;
  const facts = message.split("\n").filter(isLasting);
  if (!/\bJSON\b/i.test(orders))
    return facts.join("\n") || (FOR_NOTHING.exec(orders)?.[1] ?? "Nothing worth keeping.");
  const key = /\{\s*["'](\w+)["']\s*:\s*\[/.exec(orders)?.[1];
  return JSON.stringify(key ? { [key]: facts } : facts);
}
