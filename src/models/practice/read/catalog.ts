/** Tools that a text describes: as schemas, as signatures, or as a list of names. */

import { fieldsOf, isObject } from "../../../basics/json.ts";
import { type Field, field, fromSchema, template } from "../shapes/fields.ts";
import { type Tool, tool } from "../shapes/tools.ts";
import { parseLiteral } from "../text/unwrap.ts";
import { oneOfEach } from "../text/words.ts";
import { argumentsSlot, exampleOf, MARK, markExamples } from "./examples.ts";

const SIGNATURE = /(?<![\w.])([A-Za-z_]\w+)(?:\(((?:[^()\n]|\([^()\n]*\))*)\)|\[([^[\]\n]+)\])/g;
const ENTRY =
  /^[ \t*#\d.-]*(?:(?:Tool|Name): |[A-Z]\w+:? (?=\w+ §))?[`*"]*([a-z]\w+)[`*"]*(?=:| +[-–—§]|$)/gm;

const asKeywords = (args: object) =>
  Object.entries(args)
    .map(([key, value]) => `${key}=${JSON.stringify(value)}`)
    .join(", ");

/** Unless a prompt shows otherwise, a call is written as in Python. */
function written(
  name: string,
  about: string,
  fields: Field[],
  spell = asKeywords,
  [open, close] = "()",
): Tool {
  return tool(name, about, template(name, [name + open, argumentsSlot(spell), `${close}`], { fields }));
}

function parametersIn(given: unknown): Field[] {
  const listed = Array.isArray(given) ? Object.fromEntries(given.map((name) => [name, {}])) : given;
  return fromSchema("", fieldsOf(listed).properties ? listed : { properties: listed }).fields;
}

function schemasIn(value: unknown, key?: string): Tool[] {
  if (typeof value !== "object" || !value) return [];
  const { name = key, description, parameters, input_schema, args, arguments: more } = fieldsOf(value);
  if (typeof name === "string" && typeof description === "string" && !("type" in value && name === key))
    return [written(name, description, parametersIn(parameters ?? input_schema ?? args ?? more))];
  return Object.entries(value).flatMap(([inner, one]) => schemasIn(one, isObject(value) ? inner : undefined));
}

/** Such JSON in a prompt tells of tools, and is no example of a reply. */
export const describesTools = (json: string) =>
  schemasIn(parseLiteral(json)).length > 0 ||
  /^\{\s*["'](?!properties)\w+["']: \{\s*["'](?:type|description)/.test(json);

/** Tools that are listed in XML, as the signatures that they stand for. */
export function withoutToolTags(text: string): string {
  return text.replace(
    /<(tool|function)\b[^<>]*>(?=\s*<(?:name|desc))((?:(?!<\/\1>).)*<desc.*?)<\/\1>/gs,
    (whole) => {
      const part = (tag: string) => RegExp(`<${tag}\\w*>(.*?)</${tag}`, "s").exec(whole)?.[1]?.trim();
      const name = /name="(\w+)"/.exec(whole.split(">")[0] ?? "")?.[1] ?? part("name");
      const listed = [...whole.matchAll(/<param\w* name="(\w+)"/g)].map(([, key]) => key).join(", ");
      return `\n${name}: ${part("desc")} Parameters: ${listed || part("param")}\n`;
    },
  );
}

function named(list: string): Field[] {
  // In `read("path", 120, 145)`, the numbers are a range.
  const spelled = list.replace(/, ?\d+, ?\d+$/, ", start: int, end: int");
  return spelled.split(/[,|;](?![^[(]*[\])])/).flatMap((text, at) => {
    const [, name, about = ""] = /^[\s[<"'`*-]*([A-Za-z_][\w ]*?)\s*(?:$|([^\w ].*))/.exec(text) ?? [];
    const type = /^\??:\s*int|\(int/.test(about) ? "integer" : undefined;
    return name ? [field(name, about, { type, required: at === 0 })] : [];
  });
}

export function catalogIn(text: string): Tool[] {
  const { marked, examples } = markExamples(text);
  const signatures = [...marked.matchAll(SIGNATURE)].flatMap(
    ({ 0: whole, 1: name = "", 2: round, 3: square, index }) => {
      const about =
        marked
          .slice(index + whole.length, index + 500)
          .replace(/^\s*(?:-> \w+)?\W*/, "")
          .split("\n")[0] ?? "";
      const inner = round ?? square ?? "";
      const joint = /\s?[|;]\s?/.exec(inner)?.[0] ?? ", ";
      const each = (value: unknown) => (square ? String(value) : JSON.stringify(value));
      const inOrder = (args: object) => Object.values(args).map(each).join(joint);
      const spell = square || /^["'][^=]*$/.test(inner) ? inOrder : asKeywords;
      return MARK.test(inner) || name === "print"
        ? []
        : [written(name, about, named(inner), spell, square ? "[]" : "()")];
    },
  );
  const starts = [...marked.matchAll(ENTRY)].filter(
    ([, name]) => !field(`${name}`).purpose || /_/.test(`${name}`),
  );
  const entries = starts.map(({ 0: whole, 1: name = "", index }, at) => {
    const body = marked.slice(index + whole.length, starts[at + 1]?.index).split("\n\n")[0] ?? "";
    const json = examples[Number(MARK.exec(body)?.[1])];
    const shown =
      json &&
      (fieldsOf(parseLiteral(json)).properties || /:\s*\{|^\[/.test(json)
        ? parametersIn(parseLiteral(json))
        : exampleOf(json).fields);
    const listed = /\b(?:arg(?:ument)?s|param(?:eter)?s|takes|inputs?)\b:?\s*(.+)/is.exec(body)?.[1] ?? "";
    const fields = shown || named(listed.replace(/\n| and /g, ",")).filter(({ name }) => !name.includes(" "));
    const optional = fields.map((one, place) => ({ ...one, required: place === 0 }));
    return written(name, body.replace(/^\W*(?:description: )?/i, ""), optional);
  });
  const all = [...examples.flatMap((json) => schemasIn(parseLiteral(json))), ...signatures, ...entries];
  // A tool may be mentioned in passing as well. The fullest account of it counts.
  return oneOfEach(all, ({ shape }) => shape.fields.length);
}
