/** One shape for all that the model may have to fill in: a tool's parameters, a JSON schema, a template. */

import { fieldsOf } from "../../../basics/json.ts";
import { memoized } from "../text/memoized.ts";
import { looksLikeFile } from "../text/places.ts";
import { ranked, wordsOf } from "../text/words.ts";

export interface Field {
  name: string;
  /** Its description, or its placeholder. */
  about: string;
  purpose?: Purpose;
  type?: string;
  required: boolean;
  nullable?: boolean;
  choices: unknown[];
  /** An object's fields, a list's one item, or a template's slots. */
  fields: Field[];
  /** Of a template: its text and its slots, in order. */
  parts?: (string | Field)[];
  /** Of a slot: how a value is written into it. */
  spell?(value: unknown): string;
  /** Of a union. */
  variants?: Field[];
  schema?: Record<string, unknown>;
}

/** Tried in order, on the name and then on the description. */
const PURPOSES = {
  thought:
    "thoughts?|think\\w*|reason\\w*|rationale|expla\\w+|why|analysis|feedback|critique|justif\\w+|issues?|problems?|hints?|comments?",
  args: "arg(?:ument)?s|param(?:eter)?s|input|kwargs",
  tool: "^(?:(?:next )?action|tool|op|operation|mode|kind|type|call)(?: name| type)?$",
  command: "^(?:command|cmd|code|script)",
  next: "next|pointer",
  confidence: "confiden\\w+|certain\\w*|scores?|ratings?|relevance",
  verdict: "verdict|decision|approved?|supported|correct|valid|pass\\w*|ok|accept\\w*|good|verified|relevant",
  done: "done|found|finished|complete\\w*|status|success",
  quote: "quot\\w+|evidence|snippet|excerpt|(?:source|exact|matching|supporting) line|line (?:text|content)",
  notes: "summary|notes|progress|findings|scratchpad",
  task: "task|(?:sub ?)?questions?|instructions?|prompt|goal|request|objective|steps?|plan",
  handle: "handle|cursor|ref|(?:output|result|artifact|blob|buffer) (?:id|key|name)",
  index: "^(?:best |chosen )?(?:index|indices|indexes|ids)$",
  context: "context|after|before|radius|surrounding",
  page: "(?:page|chunk|part)(?! size)",
  count: "limit|count|length|size|max|num|how many|^n(?: lines)?$|^number of",
  start: "start|from|first|begin|offset|lo|skip",
  end: "end|to|last|stop|until|hi",
  range: "range|span|window|lines",
  line: "line|lineno|around|center|centre|near",
  scope: "section|scope|function|heading|header|table|profile",
  path: "paths?|files?|filename|filepath|dir|directory|folder|record|sources?|citations?|location",
  subject:
    "patterns?|regexp?|quer(?:y|ies)|terms?|keywords?|needle|keys?|name|symbol|identifier|topic|subject|expression|setting|label|entity|attribute|property",
  content: "values?|text|content|note|facts?|answer|memory|result|final|message|response",
  choice: "^choice$",
};
export type Purpose = keyof typeof PURPOSES;

const PATTERNS = Object.entries(PURPOSES).map(
  ([key, words]) => [key as Purpose, RegExp(`\\b(?:${words})\\b`)] as const,
);
const NUMERIC = ["index", "context", "page", "count", "start", "end", "line"];
/** What a description alone may show a string to be. */
const DESCRIBED = ["range", "scope", "path", "subject", "content", "quote", "next", "command", "thought"];

const ACTION = /^(?:search|grep|find|locate|list_|read|open|view|finish|final|answer|done|submit)/i;

export const NEGATIVE =
  /^(?:no|non|not|un|in[cv]|irr|fail|reject|revis|retry|block|continue|next|more|false|bad|wrong|miss|low|drop|skip|del|dis|chat|ignore|decoy|fake)/i;
export const POSITIVE =
  /^(?:yes|pass|approved?|accept(?:ed)?|ok|true|correct|valid|supported|good|confirmed|verified|lgtm|keep|relevant|real|genuine)$/i;

const purposeOf = memoized(
  (name: string, about: string, choices: unknown[], type?: string): Purpose | undefined => {
    const isNumber = type === "integer" || type === "number";
    const words = wordsOf(name).join(" ");
    const possible = PATTERNS.filter(
      ([key]) => !isNumber || /range|confidence/.test(key) || NUMERIC.includes(key),
    );
    // A description names its subject first: "File to read", "Text to find in the file".
    const firstIn = (text: string) => {
      const open = possible.filter(([key]) => isNumber || DESCRIBED.includes(key));
      return ranked(open, ([, pattern]) => 1 / (text.toLowerCase().search(pattern) + 0.5))[0]?.[0];
    };
    const isPhrase = /\w (?:of|to) \w/.test(name) && !/next|line/.test(name);
    const named = (isPhrase && firstIn(words)) || possible.find(([, pattern]) => pattern.test(words))?.[0];
    const actions = choices.filter((choice) => ACTION.test(`${choice}`));
    if ((named === "command" && choices.length > 0) || actions.length > 1) return "tool";
    if (/\b(?:input|arg(?:ument)?|param(?:eter)?)$/.test(words) && type === "string" && !/json/i.test(about))
      return undefined;
    if (choices.length > 1 && choices.some((choice) => POSITIVE.test(String(choice)))) return "verdict";
    if (choices.length > 1 && !/^(?:tool|done|confidence|verdict|subject)$/.test(`${named}`)) return "choice";
    if (type === "boolean" && /done|content/.test(`${named}`)) return "done";
    if (type === "boolean")
      return named === "verdict" || /ed$|^is |^(?:matches|agrees)$/.test(words) ? "verdict" : undefined;
    if (named === "range" && isNumber) return "count";
    if (named === "line" && /\b(?:text|exact|verbatim|cop[iy])/i.test(about) && !isNumber) return "quote";
    if (named === "done" && /\bvalue\b/.test(about) && !choices.length) return "content";
    if (named === "verdict" && /^(?:\w+ ){0,2}value$/.test(about)) return "content";
    if (words === "name" && /\bsection/i.test(about)) return "scope";
    if (words === "name" && /^(?:the )?(?:file|path)/i.test(about)) return "path";
    if (named) return named;
    if (/^<?tool[ _]name>?$/.test(about)) return "tool";
    if (looksLikeFile(about)) return "path";
    if (/\b\d+-\d+\b/.test(about) && !isNumber) return "range";
    const described = firstIn(about);
    return described === "path" && /\bnext\b/.test(about) ? "next" : described;
  },
);

/** Some fields show that they are a call's tool or arguments only by what stands beside them. */
function markCall(fields: Field[]): void {
  // Beside a call's arguments, `name` is the tool's.
  for (const one of fields.some(({ purpose }) => purpose === "args") ? fields : [])
    if (/^(?:name|function|command)$/.test(one.name)) one.purpose = "tool";
  const [first, second] = fields;
  if (!first || !second) return;
  // In `{"move": "view", "path": "..."}`, so is a first value that names an action.
  const isAction = ACTION.test(first.about) && /^\w+$/.test(first.about);
  if (isAction && second.purpose !== "tool" && (first.purpose ?? "next") === "next") first.purpose = "tool";
  if (first.purpose === "tool" && second.type === "object" && !second.fields[0]) second.purpose ??= "args";
}

export function field(name: string, about = "", more: Partial<Field> = {}): Field {
  const made: Field = { name, about, required: true, choices: [], fields: [], ...more };
  markCall(made.fields);
  return { purpose: purposeOf(name, about, made.choices, made.type), ...made };
}

export function template(name: string, parts: (string | Field)[], more: Partial<Field> = {}): Field {
  const fields = parts.filter((part) => typeof part !== "string");
  return field(name, "", { purpose: undefined, parts, fields, ...more });
}

export function fromSchema(name: string, given: unknown, root = given, depth = 0): Field {
  const own = typeof given === "string" ? { description: given } : fieldsOf(given);
  const pointer = typeof own.$ref === "string" ? own.$ref.split("/").slice(1) : undefined;
  const schema = { ...fieldsOf(pointer?.reduce((at, key) => fieldsOf(at)[key], root)), ...own };
  const inner = (key: string, value: unknown) => (depth < 6 ? [fromSchema(key, value, root, depth + 1)] : []);
  const union = [schema.anyOf ?? schema.oneOf ?? schema.allOf ?? []]
    .flat()
    .flatMap((one) => inner(name, one));
  const variants = union.filter((one) => one.type);
  const types = [schema.type].flat();
  const nullable = types.includes("null") || variants.length < union.length;
  if (variants[0])
    return { ...variants[0], nullable, variants: variants[1]?.fields.length ? variants : undefined };
  const properties = Object.entries(fieldsOf(schema.properties)).flatMap(([key, value]) =>
    inner(key, value).map((one) => ({ ...one, required: [schema.required].flat().includes(key) })),
  );
  return field(name, String(schema.description ?? "").slice(0, 1000), {
    type: types.find((type): type is string => typeof type === "string" && type !== "null"),
    choices: [schema.enum ?? schema.const ?? []].flat().filter((choice) => choice !== null),
    fields: schema.items ? inner(name, schema.items) : properties,
    nullable,
    schema,
  });
}

/** The same shape once for each member of a union in it. */
export function variantsOf(shape: Field): Field[] {
  const at = shape.fields.findIndex((one) => one.variants);
  const inner = shape.fields[at]?.variants?.map((one) => ({ ...shape, fields: shape.fields.with(at, one) }));
  return shape.variants ?? inner ?? [shape];
}

/** The fields that take a value, however deep. A call's arguments count as one. */
export function slotsOf({ fields }: Field): Field[] {
  return fields.flatMap((one) => (one.fields.length && one.purpose !== "args" ? slotsOf(one) : [one]));
}

export function slotFor(shape: Field, ...purposes: Purpose[]): Field | undefined {
  return slotsOf(shape).find(({ purpose }) => purpose && purposes.includes(purpose));
}
