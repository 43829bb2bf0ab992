/** Fills a field with what the model has to say: by its name, and then by its purpose. */

import { best, overlap, stemsOf, wordsOf } from "../text/words.ts";
import { type Field, NEGATIVE, slotFor, slotsOf } from "./fields.ts";
import { saidOf } from "./tools.ts";

/** By a field's name or purpose. `facts` and `hits` are lists of these. `about` holds words to choose a label by, and `needs` such words for each of several. */
export type Values = Record<string, unknown>;

/** A list with an entry for each search hit: its value, its score or a verdict on it. */
export const listsHits = (one: Field): boolean =>
  one.type === "array"
    ? one.purpose === "confidence" || !!slotFor(one, "content", "confidence", "verdict")
    : one.fields.some(listsHits);

/** Nothing, when there is nothing to say in it. */
export function fill(field: Field, values: Values): unknown {
  const facts = values.facts as Values[] | undefined;
  const [item] = field.fields;
  if (field.purpose === "args" && values.args) return values.args;
  if (field.parts && field.type === "array" && facts)
    return facts.map((fact) => write(field, { ...values, ...fact })).join("\n");
  if (field.parts) return write(field, values);
  if (field.purpose === "range" && (field.type !== "object" || !item)) return rangeIn(field, values);
  const holdsFacts =
    facts && (!field.purpose || /content|notes/.test(field.purpose) || !!item?.fields.length);
  if (field.type === "array" && !Array.isArray(values[field.name])) {
    if (values.hits && listsHits(field))
      return (values.hits as Values[])
        .filter((hit) => hit.content !== undefined || !slotFor(field, "content"))
        .map((hit) => fill(item?.fields.length ? item : { ...field, type: "number", fields: [] }, hit));
    if (holdsFacts && item?.type === "array") return facts.map(({ subject, content }) => [subject, content]);
    if (holdsFacts)
      return facts.map((fact) =>
        item?.fields.length
          ? fill(item, placed(item, { ...values, ...fact, facts: undefined }, ["subject", "content"]))
          : fact.sentence,
      );
    if (item?.choices.length && values.needs)
      return (values.needs as string[]).map((about) =>
        choose({ ...item, about: field.about }, undefined, { about }),
      );
    const one = fill(item ?? { ...field, type: undefined }, values);
    return one === undefined ? one : [one].flat();
  }
  if (field.type === "array" && holdsFacts) return fill({ ...field, name: "" }, values);
  if (field.type !== "object" && !item) return scalar(field, values);
  const isMap = field.fields.every((one) => !one.fields.length && (!one.purpose || /\W/.test(one.name)));
  const isNamed = field.fields.some(({ name, purpose }) => !purpose && name in values);
  if (holdsFacts && isMap && !isNamed)
    return Object.fromEntries(facts.map((fact) => [fact.subject, fact.content]));
  return objectOf(field, facts?.[0] && slotFor(field, "subject") ? { ...values, ...facts.at(-1) } : values);
}

export function objectOf(shape: Field, values: Values): Values {
  const isNested = slotFor(shape, "args") || shape.fields.some(({ type }) => type === "object");
  const isFlatCall = shape.fields.some(({ purpose }) => purpose === "tool") && !isNested;
  const entries = shape.fields.map((one) => [
    one.name,
    fill(one, values) ?? (one.required ? standIn(one) : undefined),
  ]);
  const own = Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  return isFlatCall ? { ...own, ...(values.args as Values) } : own;
}

function rangeIn({ type, about }: Field, { start, end }: Values): unknown {
  if (start === undefined) return undefined;
  if (type === "object") return { start, end };
  return type === "array" ? [start, end] : [start, end].join(/\d(:|\.\.|,)\d/.exec(about)?.[1] ?? "-");
}

function write({ parts = [], fields, required }: Field, values: Values): string | undefined {
  if (!required && fields.every((slot) => fill(slot, values) === undefined)) return undefined;
  const texts = parts.map((part) => {
    if (typeof part === "string") return part;
    const value = fill(part, values) ?? (part.required ? (standIn(part) ?? "") : "");
    return part.spell?.(value) ?? (typeof value === "object" ? JSON.stringify(value) : String(value));
  });
  return texts
    .filter((text, at) => text !== "\n" || texts[at - 1] !== "")
    .join("")
    .trim();
}

/** "The next path, or the final value". */
export const takesEither = ({ about, purpose }: Field) =>
  /next|path/.test(`${purpose}`) && /\bor (?!null|none|empty).*\b(?:value|answer)\b/.test(about);

function scalar(field: Field, values: Values): unknown {
  const { name, purpose, type, about, choices, schema } = field;
  // "The name, or for a setting its section".
  const takesScope = purpose === "subject" && /\b(?:or|otherwise)\b.*\b(?:section|heading)/.test(about);
  const given =
    (takesScope ? values.scope : undefined) ??
    values[name] ??
    (purpose && values[purpose]) ??
    (takesEither(field) ? values.content : undefined);
  if (choices.length) return choose(field, given, values);
  if (given === undefined) return undefined;
  if (purpose === "confidence")
    return /number|integer/.test(`${type}`) || /\d/.test(about) ? Number(given) : given ? "high" : "low";
  if (purpose === "path" && values.quote && /:\s?<?line/i.test(about + name))
    return `${given}:${values.line}`;
  if (purpose === "quote" && /path:line/.test(about)) return `${values.path}:${values.line}:${given}`;
  if (typeof given === "string" && /integer|number/.test(`${type}`) && given.trim()) return Number(given);
  if (typeof given !== "number") return given;
  const fromZero = /start|page/.test(`${purpose}`) && /\b(?:0|zero)[- ](?:based|indexed)|\bskip/i.test(about);
  const number = Math.min(given - Number(fromZero), Number(schema?.maximum ?? Infinity));
  return type === "string" ? String(number) : number;
}

function choose(field: Field, given: unknown, values: Values): unknown {
  const { choices, purpose, about } = field;
  const labels = choices.map(String);
  const same = labels.findIndex((label) =>
    [given, values.status].some((one) => label.toLowerCase() === `${one}`.toLowerCase()),
  );
  if (same >= 0 || labels.length === 1) return choices[Math.max(same, 0)];
  const leaning =
    purpose === "confidence" ? values.done : (given ?? (values.about ? undefined : values.verdict));
  if (typeof leaning === "boolean")
    return choices.find((choice) => (!choice || NEGATIVE.test(`${choice}`)) !== leaning);
  const topic = typeof given === "string" && purpose !== "tool" ? given : values.about;
  if (!topic) return undefined;
  if (values.needs && /comma-separated|list of/i.test(about))
    return (values.needs as string[]).map((need) => choose(field, given, { about: need })).join(", ");
  const named = wordsOf(`${topic}`)
    .map((word) => labels.findIndex((label) => label.toLowerCase() === word))
    .find((at) => at >= 0);
  if (named !== undefined) return choices[named];
  // A word counts for more when few labels share it.
  const texts = labels.map((label) => saidOf(label, labels, about));
  const weight = (stem: string, at: number) =>
    2 * overlap([stem], labels[at] ?? "") +
    overlap([stem], texts[at] ?? "") / (texts.filter((text) => overlap([stem], text)).length || 1);
  const stems = stemsOf(`${topic}`);
  const [nearest, ...tied] = best(choices, (choice) =>
    stems.reduce((sum, stem, rank) => sum + weight(stem, choices.indexOf(choice)) / (1 + rank / 4), 0),
  );
  return tied.length && !field.required ? undefined : nearest;
}

function standIn(field: Field): unknown {
  const { name, about, purpose, type, choices, schema, nullable } = field;
  // In `{"move": "close", "value": "..."}`, the first is a constant.
  if (
    (purpose ?? "tool") === "tool" &&
    !schema &&
    about !== name &&
    /^(?!null|none|str|text|any)[a-z_]{3,}$/.test(about)
  )
    return about;
  if (nullable || schema?.default !== undefined) return schema?.default ?? null;
  if (choices.length && (schema || purpose === "tool")) return choices[0];
  if (type === "boolean") return false;
  if (type === "array" || type === "object") return type === "array" ? [] : {};
  if (purpose === "end" || purpose === "count") return 200;
  if (purpose === "start" || purpose === "page") return 1;
  return /integer|number/.test(`${type}`) ? 0 : purpose === "path" ? "." : "";
}

/** Whatever has no field of its own goes to a field whose purpose is unclear. */
export function placed(shape: Field, values: Values, keys: string[]): Values {
  const slots = slotsOf(shape);
  const unplaced = keys.filter((key) => values[key] && !slots.some(({ purpose }) => purpose === key));
  const open = slots.filter(
    ({ name, purpose, type, choices }) =>
      (!purpose || (/content|args|task/.test(purpose) && !values[purpose])) &&
      (type ?? "string") === "string" &&
      !choices.length &&
      !(name in values),
  );
  const moved = open.slice(0, unplaced.length).map(({ name }, at) => [name, values[unplaced[at] ?? ""]]);
  return { ...values, ...Object.fromEntries(moved) };
}
