/** The forms of reply that a request asks for, by schema, by example or in words. */

import type { ResponseFormat } from "../../chat.ts";
import {
  type Field,
  field,
  fromSchema,
  NEGATIVE,
  POSITIVE,
  type Purpose,
  slotFor,
  slotsOf,
  template,
  variantsOf,
} from "../shapes/fields.ts";
import { oneOfEach, orderTo, sentencesOf } from "../text/words.ts";
import { choicesIn, exampleOf, markExamples } from "./examples.ts";
import { COMMAND } from "./labels.ts";

/** Words for what is wanted, for replying, and for a limit. A sentence with two kinds asks for the bare value. */
const BARE = [
  /\b(?:values?|answer|number|string|literal|name|words?|text|path|result)\b/i,
  /\b(?:reply|respon\w+|message|give|write|output|return|report|state|print|say|send|extract|copy|type|your answer(?=.*\bvalue)|(?:answer|end|finish) with)\b/i,
  /\b(?:only|just|solely|alone|itself|on its own|bare|raw|exact\w*|verbatim|single|nothing|no|without|is all)\b/i,
];
const PLAINLY_BARE =
  /\b(?:terse|(?:it|that) (?:alone|only|by itself)|nothing (?:else|but|more)|(?:last|final) line|one word)\b|\b(?:answer|value):\s*$|(?:\b(?:no|without|not|never|omit|leave o\w+)|n['’]t) (?:\w+ ){0,3}(?:expla|sentence|prose|commentary|preamble|extra\b)/i;
/** It asks for an explanation, or only says how to spell the value. */
const WANTS_MORE = /\b(?:expla|sentence)(?<!\b(?:no|not|without|never)\b.{0,100})|exactly as it/i;

function asksForBare(orders: string): boolean {
  const sentences = sentencesOf(orders).filter((one) => !WANTS_MORE.test(one));
  return (
    PLAINLY_BARE.test(orders) || sentences.some((one) => BARE.filter((kind) => kind.test(one)).length > 1)
  );
}

/** The value, and then a line of something else. */
const VALUE_FIRST =
  /\bvalue\b.{0,60}?(?:on the second,|(?:on (?:a|the)|\.) second line|line two|\nSource: <)(?![^.\n]*\b(?:value|answer))/is;
/** `\boxed{}`, `[[42]]`, `**value**`. */
const WRAPPED =
  /\b(?:[Ww]rap|[Pp]ut|[Ee]nclose|[Ss]urround|inside|between|like|as)\b[^.\n]*?(\\\w+\{|\[{2,}|<{2,}|([*@#$%=~])\2+)[\w .<>]*?((?<=\{.*)\}|\]{2,}|>{2,}(?!>)|[*@#$%=~]{2,})/;
/** One thing, asked for in words. */
const ASKED_FOR: [Purpose, Pick<RegExp, "test">][] = [
  [
    "next",
    orderTo(
      "(?:reply|respond|report|return|answer|output|extract|say|give|what|which)\\b[^.\\n]{0,60}\\b(?:next (?:file|path|record|one)|(?:file|path|record)\\b[^.\\n]{0,30}\\bnext)",
    ),
  ],
  [
    "subject",
    /\b(?:identifier|keyword|regexp?|regular expression|pattern|query|search (?:term|string)|(?:search|grep) for)\b(?!["']:|=)|\b(?:extract|identify|name|which|pick|choose|select|only|just|with|output|return)\b[^.?]{0,25}\b(?:keys?|symbol|name|term)\b|\b(?:its|the) name (?:only|alone)/i,
  ],
  [
    "index",
    /\b(?:its|their|the|only|just) (?:\w+ )?(?:numbers?|index|indices|indexes)\b(?<=\b(?:pick|choose|select|which|numbered|rank)\b.*)|\b(?:reply|respond|answer) with (?:\w+ ){1,3}line number/is,
  ],
  ["path", /\bwhich file does (?:this|the) question|\bthe (?:file )?path (?:alone|only|by itself)/i],
  ["quote", orderTo("(?:quote|copy(?: out)?) the (?:\\w+ ){0,2}line")],
  ["scope", /\b(?:only|just|with) the (?:name of the )?section/i],
  [
    "task",
    orderTo(
      "(?:write|make|produce|give|draft|output|list|devise|create)\\b[^.\\n]{0,30}\\b(?:plan|step)|plan|break",
    ),
  ],
  ["content", { test: asksForBare }],
];

export const isJson = ({ fields }: Field) => /object|array/.test(fields[0]?.type ?? "") && !fields[0]?.parts;

export function formsOf(pieces: Field[], orders: string, format: ResponseFormat | undefined): Field[] {
  if (format?.type === "json_schema")
    return variantsOf(fromSchema("", format.json_schema.schema)).map((shape) => template("", [shape]));
  const json = pieces.filter(isJson);
  const wantsJson =
    format?.type === "json_object" ||
    /(?<!\b(?:no|not|are|is) |\b(?:arguments|[Ii]nput)\b.*)\bJSON\b/.test(orders);
  const described = wantsJson && !json.length ? [template("", [describedJson(orders)])] : [];
  if (format?.type === "json_object") return [...json, ...described];
  // Labelled lines and tags make up one reply, which leaves out those that it has nothing for.
  const isAction = (piece: Field) =>
    COMMAND.test(piece.name) ||
    /^\W*(?:I )?(?:lists?|shows?|finds?|prints?|search(?:es)?|opens?)\b/.test(piece.about) ||
    slotFor(piece, "start", "count") ||
    (piece.parts?.[0] === `${piece.name} ` && piece.fields.length > 1);
  const labelled = pieces.filter(
    (piece) => field(piece.name).purpose && !isAction(piece) && piece.type !== "array" && !isJson(piece),
  );
  const lines = oneOfEach(labelled).flatMap((piece) => [{ ...piece, required: false }, "\n"]);
  const isValueFirst = VALUE_FIRST.test(orders) && !labelled.some((piece) => slotFor(piece, "content"));
  const together = template(
    "",
    isValueFirst ? [field("value"), "\n", ...(lines.length ? lines : [field("thought")])] : lines,
  );
  const label =
    /\b(?:[Pp]refix|[Ss]tart|[Bb]egin|[Ee]nd|preceded|after)[^.\n]{0,30}?\b((?:FINAL[ _])?ANSWER:|FINAL:)/.exec(
      orders,
    );
  const asList = (value: unknown) =>
    /JSON (?:list|array)/.test(orders) ? JSON.stringify([value].flat()) : [value].flat().join(", ");
  const inWords = ASKED_FOR.flatMap(([purpose, pattern]) =>
    pattern.test(orders) ? [field("", "", { purpose, spell: purpose === "index" ? asList : undefined })] : [],
  );
  const plain = [...labelsIn(orders, pieces), ...inWords].map((slot) => template("plain", [slot]));
  const [, open = label && `${label[1]} `, , close = ""] = WRAPPED.exec(orders) ?? [];
  const marked = open ? [template("", [open, field("value"), close])] : [];
  const row = template("", ["| ", field("name"), " | ", field("value"), " |"], { type: "array" });
  const table = /markdown table/i.test(orders) ? [template("", ["| Name | Value |\n|---|---|\n", row])] : [];
  return [
    together,
    ...pieces.filter((piece) => !labelled.includes(piece)),
    ...marked,
    ...table,
    ...described,
    ...plain,
  ];
}

/** JSON whose keys the prompt names in prose, if it names any. */
function describedJson(orders: string): Field {
  const [state] = markExamples(orders).examples;
  if (state && /\bsame (?:keys|fields|shape|structure)|\b(?:updated?|new) (?:the )?state/i.test(orders))
    return exampleOf(state);
  const text = orders.slice(Math.max(0, orders.search(/JSON/))).split(/\n\n(?!\s*[-*])/)[0] ?? "";
  const quoted = [...text.matchAll(/(?:["'`](\w+)["'`]|^[ \t]*[-*] (\w+))((?:\([^()]*\)|[^"'`\n])*)/gm)];
  const listed = /\b(?:keys?|fields?):? ((?:\w+, )*\w+,? and \w+|\w+(?:, \w+)+)/.exec(
    text.replace(/ \(.*?\)/g, ""),
  )?.[1];
  const unquoted = quoted.length ? [] : [...text.matchAll(/\b(?:([a-z]+_\w+)|(\w+)(?= \())( \(.*?\))?/g)];
  const keys =
    listed?.split(/,? and |, /).map((key) => [key, ""]) ??
    [...quoted, ...(/\b(?:map|flat\b)/.test(orders) ? [] : unquoted)].map(([, a, b, about]) => [
      a ?? b,
      about,
    ]);
  const fields = keys.map(([key = "", about = ""]) => {
    const labels = [...about.matchAll(/["'`](\w+)["'`]/g)].map(([, label]) => label);
    const type = /bool|true/.test(about) ? "boolean" : undefined;
    return field(key, about, { type, nullable: /null/.test(text), choices: labels.length > 1 ? labels : [] });
  });
  const isList = /\b(?:list|array) of\b|\bJSON (?:list|array)\b/i.test(text);
  const assumed = isList && /\bobjects\b/.test(text) ? [field("key"), field("value")] : [];
  const item = field("", "", { type: "object", fields: fields.length ? fields : assumed });
  return isList ? field("", "", { type: "array", fields: item.fields.length ? [item] : [] }) : item;
}

/** A verdict or a router's label, to be given on its own. */
function labelsIn(orders: string, pieces: Field[]): Field[] {
  const capitals: string[] =
    orders
      .replace(/`[^`]*`/g, (quoted) => (/[a-z_]/.test(quoted) ? "" : quoted))
      .match(/\b(?!JSON|INI|CSV|XML|ONLY|ONE|NOT\b|ERROR)[A-Z][A-Z_]+\b/g) ?? [];
  const pair = /\b(yes|true)["'`]?(?: or |\/)["'`]?(no|false)\b/i.exec(orders)?.slice(1) ?? [];
  const words = [
    ...capitals,
    ...pair,
    ...[...orders.matchAll(/["'`](\w+)["'`]/g)].map(([, word = ""]) => word),
  ];
  const yes = words.find((word) => POSITIVE.test(word));
  const no = words.find((word) => NEGATIVE.test(word) && !/NOTE|NEXT/.test(word));
  if (yes && (no || RegExp(`(?:reply|say|answer|respond|output)\\D{0,15}${yes}`, "i").test(orders)))
    return [field("", orders, { purpose: "verdict", choices: [yes, no ?? ""] })];
  const cue =
    /\b(?:one of|(?:one|single) (?:word|label)|label|letter|digit|(?:select|choose|pick|which) (?:\w+ ){0,3}tools?|categor\w+|classif\w+|rout\w+|which kind)\b/i;
  const heads = pieces.flatMap((piece) =>
    slotsOf(piece).every(({ about }) => about.length < 25) ? piece.name : [],
  );
  const bullets = [...orders.matchAll(/(?:^[ *\d.-]*|\. )["'`]?([a-z][\w-]+)["'`]?(?::| +[-–—=]) /gm)].map(
    ([, word]) => word,
  );
  const lettered = [...orders.matchAll(/^ *\(?([A-F1-9])[).:] /gm)].map(([, mark]) => mark);
  const inline = orders
    .replace(/ \([^()]*\)/g, "")
    .split(/: |\bof |\b(?:as|with|about) /)
    .map(choicesIn);
  const lists = [
    capitals.filter((word) => !heads.includes(word)),
    bullets,
    ...inline,
    cue.test(orders) ? lettered : [],
  ].map((list) => [...new Set(list)]);
  const choices = lists.find((list) => list.length > (cue.test(orders) ? 1 : 2));
  return choices ? [field("", orders, { purpose: "choice", choices })] : [];
}
