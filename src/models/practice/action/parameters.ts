/** What each parameter of a tool is for, judged by its name and then by its description. */

import { fieldsOf } from "../../../basics/json.ts";
import { wordsOf } from "../reading/words.ts";

export type Purpose = (typeof BY_NAME)[number][0];

export interface Parameter {
  name: string;
  purpose?: Purpose;
  required: boolean;
  type?: string;
  description: string;
  choices: unknown[];
  maximum?: number;
  fallback?: unknown;
}

const BY_NAME = [
  ["context", /\b(?:context|after|before|radius|surrounding)\b/],
  ["page", /\b(?:page|chunk|part)\b(?! size)/],
  ["count", /\b(?:limit|count|length|size|max|num|how many)\b|^n(?: lines)?$|^number of/],
  ["start", /\b(?:start|from|first|begin|offset|lo|skip)\b/],
  ["end", /\b(?:end|to|last|stop|until|hi)\b/],
  ["range", /\b(?:range|span|window|lines)\b/],
  ["around", /\b(?:line|lineno|around|center|centre|near)\b/],
  ["scope", /\b(?:section|scope|function|heading|header|table|profile)\b/],
  ["path", /\b(?:path|file|filename|filepath|dir|directory|folder|record)\b/],
  [
    "subject",
    /\b(?:pattern|regex|regexp|query|term|keyword|needle|key|name|symbol|identifier|topic|subject|expression)\b/,
  ],
  ["content", /\b(?:value|text|content|note|fact|answer|memory|result)s?\b/],
] as const;

const NUMERIC: readonly Purpose[] = ["context", "page", "count", "start", "end", "around"];

export function parametersOf(schema: Record<string, unknown> | undefined): Parameter[] {
  const required = Array.isArray(schema?.required) ? schema.required : [];
  return Object.entries(fieldsOf(schema?.properties)).map(([name, value]) => {
    const fields = fieldsOf(value);
    const type = [fields.type].flat().find((entry) => typeof entry === "string" && entry !== "null");
    const description = typeof fields.description === "string" ? fields.description.slice(0, 500) : "";
    return {
      name,
      purpose: purposeOf(wordsOf(name).join(" "), description.toLowerCase(), type),
      required: required.includes(name),
      type: typeof type === "string" ? type : undefined,
      description,
      choices: Array.isArray(fields.enum) ? fields.enum : [],
      maximum: typeof fields.maximum === "number" ? fields.maximum : undefined,
      fallback: fields.default,
    };
  });
}

function purposeOf(name: string, description: string, type: unknown): Purpose | undefined {
  if (type === "boolean") return undefined;
  const isNumber = type === "integer" || type === "number";
  const possible = BY_NAME.filter(
    ([purpose]) => !isNumber || NUMERIC.includes(purpose) || purpose === "range",
  );
  const named = possible.find(([, pattern]) => pattern.test(name))?.[0];
  if (named === "range" && isNumber) return "count";
  if (named === "subject" && name === "name" && /^(?:the )?(?:file|path)/.test(description)) return "path";
  if (named) return named;
  // A description names its subject first: "File to read", "Text to find in the file".
  const mentions = possible
    .filter(([purpose]) => isNumber || !NUMERIC.includes(purpose))
    .map(([purpose, pattern]) => ({ purpose, at: description.search(pattern) }))
    .filter(({ at }) => at >= 0);
  return mentions.sort((a, b) => a.at - b.at)[0]?.purpose;
}
