/** JSON as a prompt shows it: with placeholders, alternatives and dots. */

import { fieldsOf } from "../../../basics/json.ts";
import { type Field, field, fromSchema } from "../shapes/fields.ts";
import { parseLiteral } from "../text/unwrap.ts";

const TOKEN = /"(?:[^"\\\n]|\\.)*"|(?<!\w)'(?:[^'\\\n]|\\.)*'|<[^<>\n]*>|[{}[\]:,]|[^\s{}[\]:,"]+/g;
const OPENS = /(?:\[\s*)?\{\s*(?:["']|\.\.\.|\w+\??:)|\[\s*"/g;
const TYPES = /^(?:null|str|string|int|value|file|folder|directory|regex)$/;
const MAX_EXAMPLE = 1500;
/** Stands in a text where an example stood, with its number. */
export const MARK = /§(\d+)§/;

/** Makes a slot from its name and its placeholder. */
export type SlotReader = (name: string, shown: string) => Field;

/** Stands for all of a call's arguments. They are JSON, unless `spell` writes them. */
export function argumentsSlot(spell?: (args: object) => string): Field {
  return field("args", "", { spell: spell && ((args) => spell(args as object)) });
}

/** Where the bracket that opens `text` is closed. */
function closeOf(text: string): number | undefined {
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    depth += Number(token === "{" || token === "[") - Number(token === "}" || token === "]");
    if (depth === 0) return index;
  }
  return undefined;
}

/** The text with a mark in place of each piece of JSON, and those pieces. */
export function markExamples(text: string): { marked: string; examples: string[] } {
  const examples: string[] = [];
  let [marked, end] = ["", 0];
  for (const { index } of text.matchAll(OPENS)) {
    if (index < end) continue;
    const close = closeOf(text.slice(index));
    if (close === undefined) break;
    marked += `${text.slice(end, index)}§${examples.length}§`;
    end = index + close + 1;
    examples.push(text.slice(index, end));
  }
  return { marked: marked + text.slice(end), examples };
}

/** "grep|read_file", "YES or NO", "one of [a, b]". */
export function choicesIn(text: string): string[] {
  const plain = text
    .replace(/["'`<>[\]]|\([^()]*\)/g, "")
    .replace(/^\s*(?:exactly )?(?:one of:?|either) /i, "");
  const list =
    /^\s*[\w-]+(?:\s*(?:,? or |[|/,])\s*[\w-]+)+(?=\s*(?:$|[;?\n]|\.(?!\w)|on |and ))/.exec(plain)?.[0] ?? "";
  const choices = list.split(/,? or |[|/,]/).map((choice) => choice.trim());
  // "str or null" and "path/to/file" give a type, and no choice.
  const isType = list.includes("/to/") || (choices.length < 3 && choices.some((one) => TYPES.test(one)));
  return list && !isType ? choices.filter((choice) => choice !== "null") : [];
}

export function exampleOf(json: string, name = ""): Field {
  const value = parseLiteral(json);
  if (fieldsOf(value).properties) return fromSchema(name, value);
  return sketch(name, json.slice(0, MAX_EXAMPLE).match(TOKEN) ?? []);
}

function typeShown(name: string, shown: string): string | undefined {
  if (/^\W*(?:true|false|bool)/i.test(shown)) return "boolean";
  if (/^\d|^<?(?:int|number)/.test(shown)) return "integer";
  return /input$/.test(name) && /^["']/.test(shown) ? "string" : undefined;
}

/** Takes one value off the front of `tokens`. */
function sketch(name: string, tokens: string[]): Field {
  const [open] = tokens;
  if (open !== "{" && open !== "[") {
    const length = tokens.findIndex((token, at) => at > 0 && /^[,}\]]$/.test(token));
    const shown = tokens.splice(0, length < 0 ? tokens.length : length).join(" ");
    const type = typeShown(name, shown);
    const more = { type, choices: type ? [] : choicesIn(shown), nullable: /null/.test(shown) };
    const isValue = /^(?:value|answer)$/.test(name);
    return field(
      name,
      shown.replace(/^["']|["']$/g, ""),
      isValue ? { ...more, type: undefined, purpose: "content" } : more,
    );
  }
  const fields: Field[] = [];
  for (tokens.shift(); tokens[0] && !/^[}\]]$/.test(tokens[0]); ) {
    const key = tokens[1] === ":" ? tokens.splice(0, 2)[0]?.replace(/["'?]/g, "") : undefined;
    if (key || (open === "[" && tokens[0] !== ",")) fields.push(sketch(key ?? name, tokens));
    else tokens.shift();
  }
  tokens.shift();
  if (open === "[") return field(name, "", { type: "array", fields: fields.slice(0, 1) });
  return field(name, "", { type: "object", fields });
}
