/** Each message as plain lines, with the call that it answers. */

import { argumentsOf, type Message, textOf } from "../../chat.ts";
import { memoized } from "../text/memoized.ts";
import { filesIn, locate, looksLikeFile, plainPath } from "../text/places.ts";
import { isRejection, sendsBack, type Trust, trustIn } from "../text/remarks.ts";
import { MAX_LINE, unwrap } from "../text/unwrap.ts";
import { backticked, wholeName } from "../text/words.ts";

export interface Line {
  /** As it stands in the message, once unwrapped. */
  raw: string;
  /** Without its place and any remark of the harness. */
  text: string;
  /** It came with a place, so it is a file's text and not someone speaking. */
  quoted: boolean;
  path?: string;
  number?: number;
  trust: Trust;
}

export interface Passage {
  index: number;
  role: Message["role"];
  text: string;
  lines: Line[];
  isResult: boolean;
  /** The call that a result answers, as text. */
  asked: string;
  /** The same, where it was a native call. */
  call?: { name: string; args: Record<string, unknown> };
  /** The one file that the call was about. */
  file?: string;
  /** The earlier answer that this message turns down. */
  rejects?: string;
}

const TRAILING_LABEL =
  /(?<![=:,\s])\s+(?:\[[^[\]"']{3,80}\]|\([^()"']{3,80}\)|<-{1,2} .{3,80}|(?:#|--|\/\/) \w.{3,80})$/;
const HEADING = /^(?:[A-Z][^=`]*:|[#=[<*-]+ ?\w[^=`:]{2,70}[=\]>*-]*:?)\s*$/;
/** In a message that holds several results, what is said of one does not reach the next. */
const NEXT_RESULT =
  /^\s*$|^\W*(?:step|call|read|attempt|try|result) ?\d|\w\(.*\)\s?(?:->|=>|→|:|returned|$)/i;

/** `tools` names all that is on offer, and `handIns` those of them that take an answer. */
export function readPassages(messages: Message[], tools: string[], handIns: string[]): Passage[] {
  const named = messages.flatMap((one) => (one.role === "user" ? backticked(textOf(one)).slice(0, 20) : []));
  const calls = new Map<string, Passage["call"]>();
  let said = "";
  return messages.map((message, index) => {
    const { role } = message;
    const text = textOf(message);
    for (const made of message.tool_calls ?? [])
      calls.set(made.id, { name: made.function.name, args: argumentsOf(made) });
    const call = role === "tool" ? calls.get(message.tool_call_id ?? "") : undefined;
    const before = call ? [call.name, ...Object.values(call.args).map(String)].join("\n") : said;
    const uses = (name: string) => wholeName(name).test(call?.name ?? before);
    const isWrittenCall = role === "user" && /[{[(<:]|```|^\/?\w+ \S+/.test(said) && tools.some(uses);
    const isResult = role === "tool" || isWrittenCall;
    const whole = Object.values(call?.args ?? {}).filter((value) => looksLikeFile(String(value)));
    const files =
      whole.length === 1 && !/^\w+ -|^cat /.test(`${whole}`) ? [plainPath(`${whole}`)] : filesIn(before);
    const file = isResult && new Set(files).size === 1 ? files[0] : undefined;
    const lines = readLines(text, file, named).map((line) => ({ ...line }));
    const followsAnswer = role !== "assistant" && before !== "" && (!isResult || handIns.some(uses));
    const objects = isRejection(remarksIn(lines)) || (isResult && sendsBack(remarksIn(lines)));
    const rejects = followsAnswer && objects ? before : undefined;
    if (rejects) for (const line of lines) line.trust = "plain";
    else if (role === "tool" || role === "user") spreadRemarks(lines, role);
    said = role === "assistant" && !message.tool_calls?.length ? text : "";
    return { index, role, text, lines, isResult, asked: isResult ? before : "", call, file, rejects };
  });
}

export const isInstruction = ({ role, isResult }: Passage) => role !== "assistant" && !isResult;

/** An answer that is handed over to be checked may read like an order or a placeholder. */
const HANDED_OVER = /^([^\w\n]*(?:proposed|their|draft|candidate|claimed|\w+'s) (?:answer|value)): .*/gim;

/** A message without the files' text or the answer that it quotes. An example of JSON in it is still JSON. */
export const spoken = memoized((text: string): string => {
  const lines = text
    .replace(HANDED_OVER, "$1.")
    .split(/\r?\n/)
    .map((line) => (/^\s*[[{]/.test(line) ? line : line.slice(0, MAX_LINE)));
  const isQuoted = (line: string) => {
    const place = locate(line.slice(0, 300));
    return (place?.path && !/^[^=]*[a-z] \w+ /.test(place.lead)) || /(?:^|:)\s*\d+:[ \w[]/.test(line);
  };
  return lines.filter((line) => !isQuoted(line) || /^[[{].*"properties"/.test(line)).join("\n");
});

export function remarksIn(lines: readonly Line[]): string {
  return lines.map((line) => (line.quoted ? line.raw.split(line.path ?? line.text)[0] : line.raw)).join("\n");
}

const readLines = memoized((text: string, file: string | undefined, named: string[]): Line[] => {
  let heading: string | undefined;
  return unwrap(text).map((raw) => {
    const place = locate(raw, named);
    const [mentioned] = place ? [] : filesIn(raw);
    if (!place) heading = mentioned ?? (NEXT_RESULT.test(raw) ? undefined : heading);
    const body = place?.text ?? raw;
    const label = TRAILING_LABEL.exec(body);
    const labelled = trustIn(label?.[0] ?? "", true);
    const remark = place?.lead ?? (/^\s|^["']|^#(?!#)/.test(raw) ? "" : raw);
    return {
      raw,
      text: label && (labelled || /\d.* [a-z]|[a-z].*\d/.test(label[0])) ? body.slice(0, label.index) : body,
      quoted: place !== undefined,
      path: place?.path ?? file ?? (place && heading),
      number: place?.number,
      trust: labelled ?? trustIn(remark, !!place || (!mentioned && HEADING.test(raw))) ?? "plain",
    };
  });
});

/**
 * A remark on a line of its own covers the lines below it or, when it comes last, those above. Only doubt
 * reaches past the next heading.
 */
function spreadRemarks(lines: Line[], role: Message["role"]): void {
  let above: Line[] = [];
  let remark: Trust = "plain";
  let covered = false;
  const endResult = () => {
    if (!covered) for (const line of above) line.trust = remark;
    [above, remark, covered] = [[], "plain", false];
  };
  for (const line of lines) {
    if (!line.quoted && NEXT_RESULT.test(line.raw) && (role === "user" || line.raw.trim())) endResult();
    if (line.trust !== "plain") {
      // A line that states a value of its own is marked for itself alone.
      if (!line.quoted && !/[=`]/.test(line.raw.replace(/^=+|=+$/g, ""))) remark = line.trust;
    } else if (remark !== "doubted" && covered && !line.quoted && HEADING.test(line.raw)) remark = "plain";
    else if (remark === "plain") above.push(line);
    else {
      line.trust = remark;
      covered ||= line.quoted || line.raw.includes("=");
    }
  }
  endResult();
}
