import { argumentsOf, type ChatRequest, type Message, textOf } from "../../chat.ts";
import type { PlannedCall } from "../move.ts";
import { locate } from "./location.ts";
import { filesIn, looksLikeFile, plainPath } from "./paths.ts";
import { isRejection, type Standing, standingIn } from "./standing.ts";
import { MAX_LINE, unwrap } from "./unwrap.ts";

export interface Line {
  /** As it stands in the message, once unwrapped. */
  raw: string;
  /** Without its place and any remark of the harness. */
  text: string;
  /** It came with a place, so it is a file's text and not someone speaking. */
  quoted: boolean;
  path?: string;
  number?: number;
  standing: Standing;
}

/** One message, read line by line. */
export interface Passage {
  index: number;
  role: Message["role"];
  text: string;
  lines: Line[];
  /** The call that this message answers. */
  call?: PlannedCall;
  /** The earlier answer that this message turns down. */
  rejects?: string;
}

export interface Conversation {
  request: ChatRequest;
  passages: Passage[];
  /** What the system and the user have said, without the files' text that they quote. */
  instructions: string;
}

const TRAILING_REMARK = /\s(?:\[[^[\]]{3,80}\]|\([^()]{3,80}\)|<-{1,2} .{3,80}|(?:#|--) [A-Z]{5}.{0,80})$/;
/** In a message that holds several results, what is said of one does not reach the next. */
const NEXT_RESULT =
  /^\s*$|^\W*(?:step|call|read|attempt|try|result) ?\d|\w\(.*\)\s?(?:->|=>|→|:|returned|$)/i;

const HANDS_IN = /submit|final|finish|answer/i;

export function readConversation(request: ChatRequest): Conversation {
  const calls = new Map<string, PlannedCall>();
  let lastAnswer: string | undefined;
  const passages = request.messages.map((message, index): Passage => {
    const { role } = message;
    const text = textOf(message);
    for (const call of message.tool_calls ?? []) {
      calls.set(call.id, { name: call.function.name, args: argumentsOf(call) });
    }
    const call = role === "tool" ? calls.get(message.tool_call_id ?? "") : undefined;
    const lines = readLines(text, call);
    const answer = call && HANDS_IN.test(call.name) ? Object.values(call.args).join("\n") : lastAnswer;
    const rejects = answer && role !== "assistant" && isRejection(spoken(lines)) ? answer : undefined;
    if (!rejects && (role === "tool" || role === "user")) spreadRemarks(lines, role);
    lastAnswer = role === "assistant" && !message.tool_calls?.length ? text : undefined;
    return { index, role, text, lines, call, rejects };
  });
  const instructions = passages.filter(isInstruction).flatMap(({ text }) => spokenLines(text));
  return { request, passages, instructions: instructions.join("\n") };
}

export function isInstruction({ role }: Passage): boolean {
  return role !== "tool" && role !== "assistant";
}

/** As written, so that an example of JSON in a prompt is still JSON. */
export function spokenLines(text: string): string[] {
  const lines = text.split("\n").map((line) => line.slice(0, MAX_LINE));
  return lines.filter((line) => locate(line)?.path === undefined && !/(?:^|:)\s*\d+: /.test(line));
}

export function spoken(lines: readonly Line[]): string {
  return lines.flatMap((line) => (line.quoted ? [] : [line.raw])).join("\n");
}

/** The one file that a call is about, if its arguments name one. */
export function fileAskedFor(call: PlannedCall | undefined): string | undefined {
  const files = Object.values(call?.args ?? {}).filter(
    (value) => typeof value === "string" && looksLikeFile(value),
  );
  return files.length === 1 ? plainPath(files[0] as string) : undefined;
}

function readLines(text: string, call: PlannedCall | undefined): Line[] {
  const askedFor = fileAskedFor(call);
  let heading: string | undefined;
  return unwrap(text).map((raw) => {
    const place = locate(raw);
    if (!place) heading = filesIn(raw)[0] ?? (NEXT_RESULT.test(raw) ? undefined : heading);
    const body = place?.text ?? raw;
    const remark = TRAILING_REMARK.exec(body);
    const remarked = standingIn(remark?.[0] ?? "");
    const isCode = /^\s|^[#"']/.test(raw);
    return {
      raw,
      text: remark && remarked ? body.slice(0, remark.index) : body,
      quoted: place !== undefined,
      path: place?.path ?? askedFor ?? (place && heading),
      number: place?.number,
      standing: remarked ?? standingIn(place ? place.lead : isCode ? "" : raw) ?? "plain",
    };
  });
}

const HEADING = /^[A-Z][^=`]*:\s*$/;

/**
 * A remark on a line of its own covers the lines below it or, when it comes last, those above. Trust, unlike
 * doubt, ends at the next heading.
 */
function spreadRemarks(lines: Line[], role: Message["role"]): void {
  let above: Line[] = [];
  let remark: Standing = "plain";
  let covered = false;
  const endResult = () => {
    if (!covered) for (const line of above) line.standing = remark;
    above = [];
    remark = "plain";
    covered = false;
  };
  for (const line of lines) {
    if (!line.quoted && NEXT_RESULT.test(line.raw) && (role === "user" || line.raw.trim())) endResult();
    if (line.standing !== "plain") {
      // A line that states a value of its own is marked for itself alone.
      if (!line.quoted && !/[=`]/.test(line.raw)) remark = line.standing;
    } else if (remark === "confirmed" && covered && !line.quoted && HEADING.test(line.raw)) remark = "plain";
    else if (remark === "plain") above.push(line);
    else {
      line.standing = remark;
      covered ||= line.quoted || line.raw.includes("=");
    }
  }
  endResult();
}
