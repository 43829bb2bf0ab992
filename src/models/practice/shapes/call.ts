/** Puts a call into whatever carries it. Only what a tool's shape lists is sent. */

import type { Act, Script } from "../../script.ts";
import { overlap, stemsOf } from "../text/words.ts";
import { field, slotFor, slotsOf } from "./fields.ts";
import { fill, objectOf, placed, type Values } from "./fill.ts";
import { type Ability, type Tool, takesWindow, tool, toolsAbout, toolsFor } from "./tools.ts";

export interface Call {
  /** The tool that is meant. */
  tool: string;
  /** What tells this call from others to that tool. */
  marks: [key: string, value: string][];
  /** The native call that carries it. */
  name: string;
  args: Values;
  /** In a text protocol, the whole reply. */
  text?: string;
}

const USUAL: Record<string, Ability> = {
  grep: "search",
  read_file: "read",
  list_dir: "list",
  shell: "shell",
};

const LOOKS = /^(?:get|list|look|fetch|read|show|find|search|view|load|check)/;

export function marksOf(value: unknown, key = ""): Call["marks"] {
  if (typeof value !== "object")
    return value === "" || /^(?:thought|notes)$/.test(`${field(key).purpose}`) ? [] : [[key, `${value}`]];
  return Object.entries(value ?? {}).flatMap(([inner, one]) =>
    marksOf(one, Array.isArray(value) ? key : inner),
  );
}

/** A call with exactly these arguments. */
export function callWith(one: Tool, args: Values, values: Values = {}): Call {
  const { name, shape, carrier } = one;
  const all = { thought: `I will use ${name}.`, ...values, ...args };
  const text = shape.parts && `${fill(shape, { args, ...all })}`;
  const meant = { tool: name, marks: marksOf(args) };
  if (!carrier) return { ...meant, name, args, text };
  const takesArgs = slotFor(carrier.shape, "args");
  const isWhole = !takesArgs && !carrier.shape.fields.some(({ type }) => type);
  const asText = takesArgs?.type === "string" ? JSON.stringify(args) : args;
  // The carrier's slot may share its name with one of the call's own values.
  const meaning = (purpose: "tool" | "command", value: unknown) => ({
    [purpose]: value,
    [slotFor(carrier.shape, purpose)?.name ?? purpose]: value,
  });
  const outer = {
    ...all,
    args: asText,
    ...meaning("command", text),
    ...meaning("tool", (isWhole && text) || name),
  };
  return { ...callWith(carrier, carrier.shape.parts ? {} : objectOf(carrier.shape, outer), outer), ...meant };
}

export function callOf(one: Tool, given: Values): Call {
  const known = { next: given.path, ...given, ...windowOf(one, given) };
  const keys = ["subject", "content", slotFor(one.shape, "next") ? "next" : "path"];
  const values = placed(one.shape, known, keys);
  const shape = one.shape.parts ? { ...one.shape, fields: slotsOf(one.shape) } : one.shape;
  return callWith(one, objectOf(shape, { thought: `I will use ${one.name}.`, ...values }), values);
}

/** A range of lines, in every way that a tool may ask for one. */
function windowOf({ description, shape }: Tool, { start, end }: Values): Values {
  if (typeof start !== "number" || typeof end !== "number") return {};
  const about = [description, ...slotsOf(shape).map((slot) => slot.about)].join(" ");
  const stated = Number(/\b(\d{1,5})[ -]lines?\b/.exec(about)?.[1]) || undefined;
  const count = Math.min(end - start + 1, stated ?? Infinity);
  const page = Math.floor((start - 1) / (stated ?? 50)) + 1;
  return { end: start + count - 1, count, page, line: start, context: 25 };
}

/** A script's call, through the tool of that name or else the learner's tool that sounds most like it. */
export function callFor(
  { tool: name, args = {}, verbatim }: Act,
  tools: Tool[],
  script?: Script,
): Call | undefined {
  const exact = tools.find((one) => one.name === name);
  if (verbatim) return tools[0] && callWith(exact ?? tool(name, "", field(""), tools[0].carrier), args);
  const own = tools.filter((one) => !script?.tools?.includes(one.name));
  const able = USUAL[name] ? toolsFor(own, USUAL[name]) : toolsLike(name, own);
  const readsWhole = "start" in args ? undefined : able.find((one) => !takesWindow(one));
  const found = exact ?? readsWhole ?? able[0];
  return found && callOf(found, renamed(args, found));
}

/** A tool that only looks never stands in for one that acts, nor the other way round. */
function toolsLike(name: string, tools: Tool[]): Tool[] {
  const stems = stemsOf(name);
  const [verb = "", noun = verb] = stems;
  return toolsAbout(tools, stems).filter(({ label, description }) => {
    const says = `${label} ${description.split(". ")[0]}`;
    // Every tool for files has "file" in its name, so there the verb decides.
    const isAlike =
      noun === "fil" ? overlap([verb], says) : overlap([noun], label) || overlap(stems, says) > 1;
    return isAlike && LOOKS.test(label) === LOOKS.test(verb);
  });
}

/** The arguments under the tool's own names: matched by name, then by purpose, then in order. */
function renamed(args: Values, { shape }: Tool): Values {
  const slots = slotsOf(shape);
  const free = slots.filter(({ name, purpose }) => !(name in args) && purpose !== "thought");
  const entries = Object.entries(args).map(([key, value]) => {
    if (/^(?:start|end)$/.test(key) || slots.some(({ name }) => name === key)) return [key, value];
    const word = key.replace(/_id$/, "");
    const slot =
      free.find(({ name }) => name.startsWith(word) || overlap(stemsOf(word), name)) ??
      free.find(({ purpose }) => purpose && purpose === field(key).purpose) ??
      free.find(({ required }) => required);
    if (slot) free.splice(free.indexOf(slot), 1);
    return [slot?.name ?? key, value];
  });
  return Object.fromEntries(entries);
}
