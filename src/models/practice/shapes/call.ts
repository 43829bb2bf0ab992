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
  const outer = { ...all, tool: (isWhole && text) || name, args: asText, command: text };
  return { ...callWith(carrier, carrier.shape.parts ? {} : objectOf(carrier.shape, outer), outer), ...meant };
}

export function callOf(one: Tool, given: Values): Call {
  const values = placed(one.shape, { ...given, ...windowOf(one, given) }, ["subject", "content", "path"]);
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
  const own = tools.filter((one) => !script?.tools?.includes(one.name));
  const stems = stemsOf(name);
  const [verb = "", noun = verb] = stems;
  const isAlike = (one: Tool) => {
    const isLook = (words: string) =>
      /^(?:get|list|look|fetch|read|show|find|search|view|load|check)/.test(words);
    const isEnough =
      noun === "fil"
        ? overlap([verb], `${one.label} ${one.description}`)
        : overlap([noun], one.label || one.description);
    return (
      isLook(one.label) === isLook(verb) && (isEnough || (one.carrier && overlap(stems, one.description) > 1))
    );
  };
  const able = USUAL[name] ? toolsFor(own, USUAL[name]) : toolsAbout(own, stems).filter(isAlike);
  const whole = "start" in args ? undefined : able.find((one) => !takesWindow(one));
  const found = tools.find((one) => one.name === name) ?? whole ?? able[0];
  if (verbatim)
    return (
      tools[0] && callWith(found?.name === name ? found : tool(name, "", field(""), tools[0].carrier), args)
    );
  if (!found) return undefined;
  const free = slotsOf(found.shape).filter((slot) => !(slot.name in args) && slot.purpose !== "thought");
  const renamed = Object.entries(args).map(([key, value]) => {
    const tests = [
      () => slotsOf(found.shape).some((slot) => slot.name === key) || /^(?:start|end)$/.test(key),
      ({ name: own }: (typeof free)[number]) =>
        overlap(stemsOf(key.replace(/_id$/, "")), own) > 0 ||
        (/^(?:old|new)$/.test(key) && own.startsWith(key)),
      ({ purpose }: (typeof free)[number]) => !!purpose && purpose === field(key).purpose,
      ({ required }: (typeof free)[number]) => required,
    ];
    const at = tests.map((test) => free.findIndex(test)).findIndex((index) => index >= 0);
    return [at > 0 ? free.splice(free.findIndex(tests[at] ?? Boolean), 1)[0]?.name : key, value];
  });
  return callOf(found, Object.fromEntries(renamed));
}
