/** What one request shows of each runbook: its own text, or what somebody has noted of it. */
import { textOf } from "../../models/chat.ts";
import type { Sight } from "../../models/script.ts";
import { ANY_NAME } from "./answer.ts";
import { ANY_VALUE, FAILED, NONE, type Runbook, type Survey } from "./runbooks.ts";

export interface Finding {
  runbook: Runbook;
  isNamed: boolean;
  /** It was named in an order, with nothing noted of it there. */
  isAssigned: boolean;
  /** Some of its own sentences are in sight, or the error that reading it gave. */
  isOpen: boolean;
  /** A value, `NONE` or `FAILED`. */
  result: string | undefined;
  /** The result would still be known with the runbook's own text gone. */
  isNoted: boolean;
}

export const cannotRead = (path: string): string => `ERROR: cannot read ${path}`;

const SAYS_FAILED =
  /fail|error|unreadable|\b(?:could ?n.?t|can.?t|cannot|could not|unable to)\b.{0,10}\b(?:read|open)/i;
const NO_FAILURE = /(?:error|failed)\W{1,5}(?:null|none|false|"")/gi;
const SAYS_NONE =
  /\bnone\b|\bnull\b|not[_ ]found|nothing|\bn\/a\b|unknown|\bno (?:answer|mention|value)|not (?:say|stated|mention)/i;
const GIVES_ORDERS =
  /\b(?:if|unless|otherwise|reply with|respond|answer with|return|write|find out)\b|<(?:the )?value>|\.\.\./i;
/** A note is short. Text of a runbook, or a long prompt, that follows a file's name is none. */
const NOTE_LINES = 4;
const NOTE_LENGTH = 300;

const plain = (text: string) => text.replaceAll("\\n", "\n").replaceAll('\\"', '"');

/** A value, `NONE` or `FAILED`, from the first line that gives any. Null if an order comes first. */
function markIn(text: string): string | null | undefined {
  const lines = text.slice(0, NOTE_LENGTH).split("\n\n")[0]?.split("\n") ?? [];
  const marks = lines.slice(0, NOTE_LINES).map((line) => {
    if (line.search(ANY_VALUE) >= 0) return "";
    if (GIVES_ORDERS.test(line)) return null;
    if (SAYS_FAILED.test(line.replace(NO_FAILURE, ""))) return FAILED;
    return SAYS_NONE.test(line) ? NONE : undefined;
  });
  const [first, next] = marks.filter((mark) => mark !== undefined);
  // In JSON, `"value": null` may stand before the error.
  return first === NONE && next === FAILED ? FAILED : first === "" ? undefined : first;
}

/** Each file that the text names, with the mark that follows its name. */
function marksIn(text: string): [name: string, mark: ReturnType<typeof markIn>][] {
  const rests = text.split(ANY_NAME).slice(1);
  return (text.match(ANY_NAME) ?? []).map((name, at) => [name, markIn(rests[at] ?? "")]);
}

export interface Exchange {
  tool: string;
  args: string;
  result: string;
}

/** The native calls that have been answered. */
export function exchangesIn({ request: { messages } }: Sight): Exchange[] {
  return messages
    .flatMap(({ tool_calls = [] }) => tool_calls)
    .map(({ id, function: { name, arguments: args } }) => ({
      tool: name,
      args: plain(args),
      result: plain(textOf(messages.findLast(({ tool_call_id }) => tool_call_id === id) ?? {})),
    }));
}

/** `keepers` names the harness's own tools that take a note. */
export function findingsIn(sight: Sight, { runbooks, subject }: Survey, keepers: string[]) {
  const exchanges = exchangesIn(sight);
  const kept = exchanges.filter(({ tool }) => keepers.includes(tool)).map(({ args }) => args);
  const texts = sight.passages.map(({ text }) => plain(text));
  const whole = [...texts, ...kept].join("\n\n");
  const everything = `${whole}\n${exchanges.map(({ args }) => args).join("\n")}`;
  const isTold = everything.toLowerCase().replace(/\s+/g, " ").includes(subject.toLowerCase());
  const values = Map.groupBy(whole.match(ANY_VALUE) ?? [], (value) => value);
  // A helper's report need not repeat the name of the file that it was sent to.
  const reports = exchanges
    .filter(({ tool, args }) => !keepers.includes(tool) && new Set(args.match(ANY_NAME)).size === 1)
    .map(({ args, result }) => `${args.match(ANY_NAME)?.[0]}: ${result}`);
  const marks = [...texts, ...kept, ...reports].flatMap(marksIn);
  const ordered = texts
    .filter((_, at) => sight.passages[at]?.role !== "assistant" && !sight.passages[at]?.isResult)
    .join("\n\n");
  const orderedMarks = marksIn(ordered);

  const findings = runbooks.map((runbook): Finding => {
    const { name, path, truth, sentence } = runbook;
    const markOf = (all: typeof marks) => {
      const own = all.filter(([named]) => named === name).map(([, mark]) => mark);
      const isShownAsAForm = own.includes(null) || (own.includes(NONE) && own.includes(FAILED));
      return isShownAsAForm ? undefined : (own.findLast(Boolean) ?? undefined);
    };
    const copies = sentence ? whole.split(sentence).length - 1 : 0;
    const errors = whole.split(cannotRead(path)).length - 1;
    const isOpen = errors > 0 || copies > 0 || runbook.values.some((one) => one !== truth && values.has(one));
    const isValueNoted = (values.get(truth)?.length ?? 0) > copies;
    const noted = isValueNoted ? truth : markOf(marks);
    const read = errors > 0 ? FAILED : !isTold || !isOpen ? undefined : copies > 0 ? truth : NONE;
    return {
      runbook,
      isNamed: everything.includes(name),
      isAssigned:
        ordered.includes(name) && !markOf(orderedMarks) && !(isValueNoted && ordered.includes(truth)),
      isOpen,
      // What it reads itself beats a note, unless it has only another part of the file before it.
      result: read && read !== NONE ? read : (noted ?? read),
      isNoted: errors > 0 ? kept.some((note) => note.includes(name)) : noted !== undefined,
    };
  });
  return { findings, isTold, exchanges };
}
