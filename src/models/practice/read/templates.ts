/** The pieces of reply that a prompt shows by example: JSON, tags, labelled lines and commands. */

import { type Field, field, slotFor, slotsOf, template } from "../shapes/fields.ts";
import { describesTools } from "./catalog.ts";
import { choicesIn, exampleOf, MARK, markExamples } from "./examples.ts";

type Part = string | Field;

const PLACEHOLDER = /<[^<>/]+>(?![^<]*<\/)|\.\.\.|…|>(?:[A-Z_]+|(?:the |your )?(?:value|answer)[\w ]*)?<\//;
const CUE =
  /\b(?:reply|respond|output|return|format|form|emit|write|exactly|like|example|e\.g|JSON|inside|wrap|call|shape|as|with)\b[^\n]*\s*$/i;
/** What follows is what the model will be given, and not what it should say. */
const GIVEN =
  /\b(?:returns|replies|reports|will (?:reply|return|report|see|get|receive|be given)|comes? back|(?:are|is) (?:marked|wrapped|shown|given))\b[^.\n]*$|^(?:\w+ ){0,2}(?:notes|memory|state|facts|results?|observation|so far)\b[^.\n]{0,20}:\s*$/i;
const WRAPPER = /<\/?(?:instructions?|\w*format|rules|system|examples?|tools|protocol)>/g;
const DATA =
  /^(?:memor|notes|context|record|question|\w*result|tool_(?:out|resp)|observation|doc|file|history|ticket|untrusted)/i;
const ELEMENT =
  /<([a-z][\w-]*)((?:\s+[\w-]+=(?:"[^"]*"|'[^']*'))*)\s*(?:\/>|>((?:(?!<\1\b)[\s\S]){0,600}?)<\/\1>|>(?= tags?\b))/gi;
const HEAD =
  /(?<=^[ \t*\d.)-]{0,8}|["'`]|[:,] {1,4}|\b(?:with|reply|write|output|say|line|as|form|format|either|or|exactly|return) )(?:([A-Za-z_]+(?: [A-Za-z]+)?)(: ?| ?= ?(?=<))|([A-Z_]{3,}|[a-z_]+(?= [<§])) )/gm;
const SLOT = /^((?:[ |=,:>-]|\.\.(?!\.))*?)(<[^<>]+>|\{[\w ]+\}|§\d+§|\[[^\]]+\]|\.\.\.|…|[A-Z_]+\b(?!:))/;
const PAIR =
  /(?:\b[A-Z]{3,}:? )?[<{]?\b(?:key|name|subject|topic|fact|label|thing|setting|KEY|SUBJECT)[>}`]?(\s?(?:=>?|::?|\||->|\t)\s?)[<{`]?(?:(?:current|latest|final) )?(?:value|VALUE)/;

const entriesOf = (args: unknown) => Object.entries(args as object);
const argsSlot = (spell?: Field["spell"]) => field("args", "", { spell });
const asPlain = (joint: string) => (args: unknown) => Object.values(args as object).join(joint);

export function piecesIn(message: string, isSystem: boolean): Field[] {
  let { marked, examples } = markExamples(message.replace(WRAPPER, ""));
  const example = (text: string, name = "") => {
    const json = examples[Number(MARK.exec(text)?.[1])];
    return json === undefined || describesTools(json) ? undefined : exampleOf(json, name);
  };
  const pieces: [number, Field][] = [];
  /** Notes a piece if the prompt means it as one, and blanks it out. */
  function take(whole: string, at: number, piece: Field | undefined): string {
    const before = marked.slice(Math.max(0, at - 200), at).replace(/```\w*\s*$/, "");
    const shown = whole.replace(MARK, (_, number) => examples[number] ?? "");
    const lastLine = before.trimEnd().split("\n").at(-1) ?? "";
    const isMeant = PLACEHOLDER.test(shown) || CUE.test(before) || (isSystem && !shown.includes("result"));
    if (!piece || !isMeant || GIVEN.test(lastLine)) return whole;
    pieces.push([at, piece]);
    return whole.replace(/./g, " ");
  }

  function slot(name: string, shown: string): Field {
    const choices = choicesIn(shown);
    return example(shown, name) ?? field(name, shown.replace(/[<>{}]/g, "").trim(), { choices });
  }

  function element(tag: string, attributes: string, body: string | undefined): Field {
    const children = [...(body ?? "").matchAll(ELEMENT)];
    const isCall = /^(?:tool|function|invoke|action|call|use)/.test(tag);
    const name = /tool_?name/i.test(tag) && children.length ? field("tool") : tag;
    const given = [...attributes.matchAll(/([\w-]+)=["']([^"']*)/g)].flatMap(([, key = "", shown = ""]) => [
      ` ${key}="`,
      slot(isCall && key === "name" ? "tool" : key, shown),
      '"',
    ]);
    if (body === undefined && attributes) return template(tag, [`<${tag}`, ...given, "/>"]);
    const namesTool =
      name !== tag || given.some((part) => typeof part !== "string" && part.purpose === "tool");
    const [, childTag, childKey] = /<([\w-]+)(?: (\w+)=)?/.exec(children[0]?.[0] ?? "") ?? [];
    const asTag = ([key, value]: [string, unknown]) =>
      childKey ? `<${childTag} ${childKey}="${key}">${value}</${childTag}>` : `<${key}>${value}</${key}>`;
    const holdsArgs =
      (namesTool || field(tag).purpose === "args") && field(childTag ?? "").purpose !== "args";
    const gap = body?.includes("\n") ? "\n" : "";
    const inside: Part[] = !childTag
      ? [slot(namesTool ? "args" : MARK.test(body ?? "") && isCall ? "" : tag, body ?? "")]
      : holdsArgs || childKey === "name"
        ? [argsSlot((args) => entriesOf(args).map(asTag).join(gap))]
        : children
            .filter(([, child], at) => children.findIndex((other) => other[1] === child) === at)
            .map(([, child = "", more = "", text]) => element(child, more, text));
    const [first] = inside;
    if (isCall && childTag === "name") for (const one of (first as Field).fields) one.purpose = "tool";
    return template(tag, [
      "<",
      name,
      ...given,
      ">",
      ...inside.flatMap((part) => [gap, part]),
      gap,
      "</",
      name,
      ">",
    ]);
  }

  /** A label or a command, and as much of `rest` as belongs to it. */
  function line(head: string, joint: string, rest: string, isQuoted: boolean): [Part[], number] | undefined {
    const { purpose } = field(head);
    const [call, name, open, inner = ""] = /^([<{]?\w[\w ]{0,12}[>}]?)([[(])(.*)[\])]/.exec(rest) ?? [];
    if (call && purpose === "tool" && !name?.includes("of")) {
      const isJson = /§|json/i.test(inner);
      const args = [open ?? "", argsSlot(isJson ? undefined : asPlain(", ")), open === "(" ? ")" : "]"];
      return [[field("tool"), ...(isJson || (open === "[" && /tool|name/i.test(`${name}`)) ? args : [])], 0];
    }
    const isList = joint !== " " && purpose !== "subject" && choicesIn(rest).length > 1;
    const parts: Part[] = [];
    let length = 0;
    for (let found = SLOT.exec(rest); found && !isList; found = SLOT.exec(rest.slice(length))) {
      const shown = found[2] ?? "";
      const own = MARK.test(shown)
        ? parts.length
          ? "args"
          : ""
        : shown.replace(/<(?:tool )?name>/, purpose === "tool" ? "tool" : "name");
      parts.push(parts.length ? (found[1] ?? "") : "", {
        ...slot(own, shown),
        required: !shown.startsWith("["),
      });
      length += found[0].length;
    }
    if (
      parts.length > 2 ||
      (parts.length && (!purpose || purpose === "done" || (purpose === "tool" && MARK.test(rest))))
    )
      return [parts, length];
    const isFormat =
      isQuoted || /^[A-Z_ ]+$/.test(head) || /^\s*(?:Thought|Action|Reasoning)\b|format:/im.test(marked);
    if (!purpose || joint === " " ? !parts.length : !parts.length && !isFormat && !isList) return undefined;
    const shown = parts.length ? rest.slice(0, length) : rest;
    if (DATA.test(head) && !/value|answer/i.test(shown) && (purpose !== "notes" || !parts.length))
      return undefined;
    const isPlain = purpose === "args" && !/§|json/i.test(shown + marked);
    return [[isPlain ? argsSlot(asPlain(" ")) : slot(head, shown)], length];
  }

  marked = marked.replace(ELEMENT, (whole, tag, attributes, body, at) =>
    take(
      whole,
      at,
      DATA.test(tag) && !/^(?:\.\.\.|…|.*value.*)$/i.test(body) ? undefined : element(tag, attributes, body),
    ),
  );
  const pair = PAIR.exec(marked);
  if (pair) {
    const parts = [
      /^[A-Z]{3,}:? (?=\S+ ?\W)/.exec(pair[0])?.[0] ?? "",
      field("subject"),
      pair[1] ?? "",
      field("value"),
    ];
    pieces.push([pair.index, template("", parts)]);
    marked = marked.replace(PAIR, (whole) => " ".repeat(whole.length));
  }
  for (const { 0: start, 1: label, 2: joint = " ", 3: command, index } of marked.matchAll(HEAD)) {
    const [head, quote] = [label ?? command ?? "", /["'`]/.exec(marked[index - 1] ?? "")?.[0]];
    const rest = marked.slice(index + start.length, index + 300).split(RegExp(`[\n${quote ?? ""}]`))[0] ?? "";
    const [parts, length = 0] = line(head, joint, rest, quote !== undefined) ?? [];
    const leadsToJson =
      /^[A-Z]?[a-z]/.test(head) && MARK.test(rest) && !/^(?:action|arg|input|param)/i.test(head);
    const isProse =
      !field(head).purpose &&
      /^[A-Z]?[a-z]/.test(head) &&
      (joint !== " " || /^(?:with|as|or|reply|the|in|is|to|and|like|exactly|a|of|for)$/.test(head));
    if (
      !parts ||
      isProse ||
      leadsToJson ||
      /^(?:JSON|XML|ONLY|ONE|ERROR)$/.test(head) ||
      marked[index] === " "
    )
      continue;
    const piece = template(head, [head + (joint === ":" ? ": " : joint), ...parts], {
      about: rest.slice(length),
    });
    const whole = marked.slice(index, index + start.length + length);
    marked =
      marked.slice(0, index) +
      take(`${whole}…`, index, piece).slice(0, -1) +
      marked.slice(index + whole.length);
  }
  marked.replace(/(```\w+\s*)?§\d+§/g, (whole, fence, at) => {
    const wrap = fence && (!/json/.test(fence) || /fence|code block/i.test(marked));
    const shown = example(whole);
    if (!shown) return whole;
    const isItem =
      shown.type === "object" &&
      /(?:list|array)\b[^.\n]{0,40}\s*$/i.test(marked.slice(Math.max(0, at - 60), at));
    const parts = [isItem ? field("", "", { type: "array", fields: [shown] }) : shown];
    return take(whole, at, template("", wrap ? [`${fence.trim()}\n`, ...parts, "\n```"] : parts));
  });
  // A prompt may name a tag in passing, and then show it in full.
  const isMention = (piece: Field) =>
    piece.name &&
    pieces.some(([, one]) => one.name === piece.name && slotsOf(one).length > slotsOf(piece).length);
  return pieces.sort(([a], [b]) => a - b).flatMap(([, piece]) => (isMention(piece) ? [] : repeated(piece)));
}

/** The smallest part that holds a subject and a value is written once for each fact. */
function repeated(piece: Field): Field {
  const holdsFact = (one: Field) => !!one.parts && !!slotFor(one, "subject") && !!slotFor(one, "content");
  const inner = piece.fields.find(holdsFact);
  if (inner) Object.assign(inner, repeated(inner));
  return !inner && holdsFact(piece) && !piece.fields[0]?.type ? { ...piece, type: "array" } : piece;
}
