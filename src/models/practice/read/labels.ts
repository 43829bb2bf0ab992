/** A piece of reply that a prompt shows as a line: a label, a command, or a row of placeholders. */

import { type Field, field, template } from "../shapes/fields.ts";
import { argumentsSlot, choicesIn, MARK, type SlotReader } from "./examples.ts";

/** Captures a label and its colon, or else a command. */
export const HEAD =
  /(?<=^[ \t*\d.)-]{0,8}|["'`]|[:,] {1,4}|\b(?:with|reply|write|output|say|line|as|form|format|either|or|exactly|return) |(?<![\w<])(?=[A-Z]{3}|\/[a-z]))(?:(?!(?:write|say|output) [A-Z])([A-Za-z_]+(?: [A-Za-z]+)?)(: ?| ?= ?(?=<))|([A-Z_]{3,}|[a-z_]+(?= [<§])|\/[a-z]+) )/gm;
const SLOT =
  /^((?:[ |=,:>-]|\.\.(?!\.))*?)(<[^<>]+>|\{[\w ]+\}|§\d+§|\[[^\]]+\]|\.\.\.|…|[A-Z_]+\b(?!:)|(?<=^ ?)(?:path|key|value|regex|pattern|query)\b)/;
/** Names of what a prompt hands over, as opposed to what it asks for. */
export const DATA =
  /^(?:memor|notes|context|record|question|\w*result|tool_(?:out|resp)|observation|doc|file|history|ticket|untrusted)/i;
/** Names of what is done, as opposed to what is said. */
export const COMMAND =
  /^\/|^(?:read|open|view|show|get|list|search|grep|find|write|edit|delete|run)(?![a-z])/i;
const NO_LABEL = /^(?:JSON.*|XML|ONLY|ONE|ERROR|with|as|or|reply|the|in|is|to|and|like|exactly|a|of|for)$/;

const WORD =
  "(?:(?:current|latest|final) )?(key|name|subject|topic|fact|label|thing|setting|value|answer|path|file|line)";
const CELL = new RegExp(`[<{]?\\b${WORD}\\b[>}]?`, "i");
/** `key=value`, `<value> | <path>`. */
export const ROW = new RegExp(
  `${CELL.source}(?:(?:\`? ?(?:=>?|::?|\\||->|\\t|@) ?\`?|,(?! ))${CELL.source})+`,
  "gi",
);

export function readRow(row: string, before: string): Field | undefined {
  const parts = row.split(CELL).map((text, at) => (at % 2 ? field(text) : text.replaceAll("`", "")));
  const isPair = /value[>}]?$/i.test(row);
  if (isPair && /^\W*(?:fact|thing)/i.test(row)) parts[1] = field("subject");
  const piece = template("", [/\b[A-Z]{3,}:? $/.exec(before)?.[0] ?? "", ...parts]);
  const purposes = piece.fields.map(({ purpose }) => purpose);
  return purposes.includes("content") && new Set(purposes).size === purposes.length ? piece : undefined;
}

const inOrder = (joint: string) => argumentsSlot((args) => Object.values(args).join(joint));

/** `tool[input]`, `name(arguments)` or `name {"key": "value"}`. */
function readCall(rest: string): (string | Field)[] | undefined {
  if (/^\w+ §\d+§/.test(rest)) return [field("tool"), " ", argumentsSlot()];
  const [, name, open = "", inner = ""] = /^([<{]?\w[\w ]{0,12}[>}]?)([[(])(.*)[\])]/.exec(rest) ?? [];
  if (!name || name.includes("of")) return undefined;
  const close = open === "(" ? ")" : "]";
  if (/§|json/i.test(inner)) return [field("tool"), open, argumentsSlot(), close];
  return open === "[" && /tool|name/i.test(name)
    ? [field("tool"), open, inOrder(", "), close]
    : [field("tool")];
}

interface Shown {
  head: string;
  /** What stands between the head and the rest: a colon for a label, a space for a command. */
  joint: string;
  rest: string;
  /** The prompt sets it off as a form, so a description may stand in for a placeholder. */
  isInForm: boolean;
  /** It stands in a sentence that says how to reply. */
  isOrdered: boolean;
  /** The prompt speaks of JSON, so arguments are written in that. */
  usesJson: boolean;
}

/** The slots that follow the head, and how much of the rest they take up. */
function readSlots({ head, joint, rest, isInForm, isOrdered, usesJson }: Shown, slot: SlotReader) {
  const { purpose } = field(head);
  const call = purpose === "tool" && readCall(rest);
  if (call) return { parts: call, length: /^\w+ §\d+§/.exec(rest)?.[0].length ?? 0 };
  const isList = joint !== " " && purpose !== "subject" && choicesIn(rest).length > 1;
  const parts: (string | Field)[] = [];
  let length = 0;
  for (let found = SLOT.exec(rest); found && !isList; found = SLOT.exec(rest.slice(length))) {
    const [whole, gap = "", shown = ""] = found;
    const named = shown.replace(/<(?:tool )?name>/, purpose === "tool" ? "tool" : "name");
    // In `read FILE A B`, letters stand for the first and last line, unless one counts lines.
    const isLetter = /^<?[a-z]>?$/i.test(shown) && !rest.includes(`  ${shown} lines`);
    const bound = isLetter ? ["", "start", "end"][parts.length / 2] : undefined;
    const name = MARK.test(shown) ? (parts.length ? "args" : "") : bound || named;
    parts.push(parts.length ? gap : "", { ...slot(name, shown), required: !shown.startsWith("[") });
    length += whole.length;
  }
  const headNamesSlot = purpose && purpose !== "done" && !(purpose === "tool" && MARK.test(rest));
  if (parts.length > 2 || (parts.length && !headNamesSlot)) return { parts, length };
  if (!parts.length && (!purpose || joint === " " || !(isInForm || isList))) return undefined;
  const shown = parts.length ? rest.slice(0, length) : rest;
  const isAsked = /value|answer/i.test(shown) || (parts.length && (isOrdered || purpose === "notes"));
  const isData = DATA.test(head) && !isAsked;
  return isData
    ? undefined
    : { parts: [purpose === "args" && !usesJson ? inOrder(" ") : slot(head, shown)], length };
}

/** Nothing, when the line is only prose. */
export function readLabel(shown: Shown, slot: SlotReader): { piece: Field; length: number } | undefined {
  const { head, joint, rest } = shown;
  const introducesJson = MARK.test(rest) && !/^(?:action|arg|input|param|tool)/i.test(head);
  const isProse = /^[A-Z]?[a-z]/.test(head) && (introducesJson || (joint !== " " && !field(head).purpose));
  const slots = isProse || NO_LABEL.test(head) ? undefined : readSlots(shown, slot);
  if (!slots) return undefined;
  const parts = [head + (joint === ":" ? ": " : joint), ...slots.parts];
  return { piece: template(head, parts, { about: rest.slice(slots.length) }), length: slots.length };
}
