/** The pieces of reply that a prompt shows by example: tags, rows, labelled lines, commands and JSON. */

import { type Field, field, slotFor, slotsOf, template } from "../shapes/fields.ts";
import { describesTools } from "./catalog.ts";
import { choicesIn, exampleOf, MARK, markExamples } from "./examples.ts";
import { COMMAND, DATA, HEAD, ROW, readLabel, readRow } from "./labels.ts";
import { ELEMENT, readElement } from "./tags.ts";

/** Stands in a prompt where the task's question stood. Whatever holds it is input, and no example. */
export const QUESTION = "“”";
/** No prompt shows more, and pieces are compared with one another. */
const MAX_PIECES = 60;
const PLACEHOLDER = /<[^<>/]+>(?![^<]*<\/)|\.\.\.|…|>(?:[A-Z_]+|(?:the |your )?(?:value|answer)[\w ]*)?<\//;
const CUE =
  /\b(?:reply|respond|output|return|format|form|emit|write|exactly|like|example|e\.g|JSON|inside|wrap|call|shape|as|with)\b[^\n]*\s*$/i;
/** What follows is what the model will be given, and not what it should say. */
const GIVEN =
  /\b(?:returns|replies|reports|will (?:reply|return|report|see|get|receive|be given)|comes? back|(?:are|is) (?:marked|wrapped|shown|given))\b[^.\n]*$|^(?:\w+ ){0,2}(?:notes|memory|state|facts|results?|observation|so far)\b[^.\n]{0,20}:\s*$/i;
const WRAPPER = /<\/?(?:instructions?|\w*(?:format|example|tools)\w*|rules|system|protocol)>/g;
const FENCE = /(?:```|block (?:tagged|labell?ed|marked) \W?)(\w+)/g;
const BLOCK = /^[ \t]*<([a-z][\w-]*)>((?:(?!<\/?\1>)[\s\S]){8,2000}?)<\/\1>/gm;

/** A tag of any name is a section of the prompt when it holds sentences, or prose between other tags. */
function withoutSections(text: string): string {
  return text.replace(WRAPPER, "").replace(BLOCK, (whole, tag: string, body: string) => {
    const own = body.replace(ELEMENT, "");
    const isProse =
      own === body ? /^\s*(?:[A-Z][a-z]+ \w|[A-Z*#-].*[.:]\s*$)/s.test(own) : /\w+ \w+ \w+/.test(own);
    return isProse && !field(tag).purpose && !DATA.test(tag) && !COMMAND.test(tag) ? body : whole;
  });
}

/** In a transcript, `tool:` is a speaker, and what follows is a result. */
const withoutToolTurns = (text: string) =>
  /^[^\w\n]*(?:user|assistant):/im.test(text) ? text.replace(/^[^\w\n]*tool:.*/gim, "") : text;

/** What introduces a piece: the start of its own line, or a line above that ends with a colon. */
const leadIn = (before: string) => before.replace(/:\s+$/, ":").split("\n").at(-1) ?? "";

export function piecesIn(message: string, isSystem: boolean): Field[] {
  const prompt = isSystem ? message : withoutToolTurns(message);
  let { marked, examples } = markExamples(withoutSections(prompt));
  const pieces: { at: number; piece: Field }[] = [];
  const before = (at: number) => marked.slice(Math.max(0, at - 200), at).replace(/```\w*\s*$/, "");

  function example(shown: string, name = ""): Field | undefined {
    const json = examples[Number(MARK.exec(shown)?.[1])];
    const isGiven = json === undefined || describesTools(json) || json.includes(QUESTION);
    return isGiven ? undefined : exampleOf(json, name);
  }
  const slot = (name: string, shown: string) =>
    example(shown, name) ?? field(name, shown.replace(/[<>{}]/g, "").trim(), { choices: choicesIn(shown) });

  /** Notes a piece if the prompt means it as one, and blanks it out so that it is not read twice. */
  function take(at: number, length: number, piece: Field | undefined, isPlaceholder = false): void {
    if (pieces.length >= MAX_PIECES) return;
    const shown = marked.slice(at, at + length).replace(MARK, (_, number) => examples[number] ?? "");
    const isMeant =
      isPlaceholder ||
      PLACEHOLDER.test(shown) ||
      CUE.test(before(at)) ||
      (isSystem && !shown.includes("result"));
    if (!piece || !isMeant || GIVEN.test(leadIn(before(at)))) return;
    pieces.push({ at, piece });
    marked =
      marked.slice(0, at) + marked.slice(at, at + length).replace(/./g, " ") + marked.slice(at + length);
  }

  for (const found of marked.matchAll(ELEMENT)) {
    const isData = DATA.test(found[1] ?? "") && !/^(?:\.\.\.|…|.*value.*)$/i.test(found[3] ?? "");
    const [about = ""] = marked.slice(found.index + found[0].length).split(/[\n<]/, 1);
    const isPlaceholder =
      COMMAND.test(found[1] ?? "") || /^[a-z ]*\b(?:value|answer)\b[a-z ]*$/.test(found[3] ?? "");
    if (!isData) take(found.index, found[0].length, { ...readElement(found, slot), about }, isPlaceholder);
  }
  for (const { 0: row, index } of marked.matchAll(ROW))
    take(index, row.length, readRow(row, before(index)), true);
  for (const { 0: whole, 1: tag = "", index } of marked.matchAll(FENCE)) {
    const isKnown = COMMAND.test(tag) || field(tag).purpose === "content";
    if (isKnown && tag !== "text")
      take(index, whole.length, template(tag, [`\`\`\`${tag}\n`, field(tag), "\n```"]), true);
  }
  const showsForm = /^[ \t]*(?:Thought|Action|Reasoning)\b|format:/im.test(marked);
  const usesJson = /§|json/i.test(marked);
  for (const { 0: start, 1: label, 2: joint = " ", 3: command, index } of marked.matchAll(HEAD)) {
    if (marked[index] === " ") continue;
    const [head, quote] = [label ?? command ?? "", /["'`]/.exec(marked[index - 1] ?? "")?.[0] ?? ""];
    const [rest = ""] = marked.slice(index + start.length, index + 300).split(RegExp(`[\n${quote}]`));
    const isInForm = showsForm || quote !== "" || /^[A-Z_ ]+$|^Final [Aa]nswer$/.test(head);
    const isOrdered = CUE.test(leadIn(before(index)));
    const line = readLabel({ head, joint, rest, isInForm, isOrdered, usesJson }, slot);
    if (line) take(index, start.length + line.length, line.piece, !MARK.test(rest));
  }
  for (const { 0: whole, 1: fence, index } of marked.matchAll(/(```\w+\s*)?§\d+§/g)) {
    const shown = example(whole);
    if (!shown) continue;
    const holdsList =
      shown.type === "array" || (shown.fields.length === 1 && shown.fields[0]?.type === "array");
    const isItem = !holdsList && /(?:list|array)\b[^.\n]{0,40}\s*$/i.test(before(index));
    const json = isItem ? field("", "", { type: "array", fields: [shown] }) : shown;
    const isFenced = fence && (!/json/.test(fence) || /fence|code block/i.test(marked));
    take(index, whole.length, template("", isFenced ? [`${fence.trim()}\n`, json, "\n```"] : [json]));
  }

  const found = pieces.sort((a, b) => a.at - b.at).map(({ piece }) => piece);
  // A prompt may name a tag in passing, and then show it in full.
  const isMention = (piece: Field) =>
    piece.name && found.some((one) => one.name === piece.name && slotsOf(one).length > slotsOf(piece).length);
  return found.filter((piece) => !isMention(piece)).map(repeated);
}

/** The smallest part that holds a subject and a value is written once for each fact. */
function repeated(piece: Field): Field {
  const holdsFact = (one: Field) => !!one.parts && !!slotFor(one, "subject") && !!slotFor(one, "content");
  const inner = piece.fields.find(holdsFact);
  if (inner) Object.assign(inner, repeated(inner));
  return !inner && holdsFact(piece) && !piece.fields[0]?.type ? { ...piece, type: "array" } : piece;
}
