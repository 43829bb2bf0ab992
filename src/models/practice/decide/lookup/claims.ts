/** Every place in sight that gives a value for the goal. */

import type { Reading } from "../../read/index.ts";
import type { Line, Passage } from "../../read/passages.ts";
import { filesIn, isSameFile } from "../../text/places.ts";
import { type Statement, statementsIn } from "../../text/statements.ts";
import { best, overlap, wholeName } from "../../text/words.ts";
import { assignmentReader } from "./assignment.ts";
import { type Goal, repeatsQuestion } from "./goal.ts";
import { findPointers, pointerIn } from "./pointers.ts";

export interface Claim {
  value: string;
  line: Line;
  passage: Passage;
  /** How squarely the line speaks of the goal. Only the closest claims are weighed. */
  closeness: number;
  corrects?: boolean;
}

type Stated = Omit<Claim, "line" | "passage">;

const MISS =
  /^\W*(?:error|none|null|no|not|nothing|unknown|missing|ok|done|saved|removed|omitted|true|false|I)\b|^[[(<{.]/i;
/** A note or a helper may give the value without its name. */
const UNNAMED = /^\W*(?:(?:the|final|found) )?(value|answer|found)(?: found)?(?: is|:| ?=)/i;
const PLACEHOLDER = / (?:value|answer|literal)\b|^(?:the|your|just|only|value)(?: |$)/i;
const ORDER = /^(?:look|find|search|check|use|give|report|reply|return|say)\b|\b(?:it|that|which)$/i;
const KEY = /^[\w.-]+(?: ?= ?|: )/;

/** `withdrawn` gathers the values that some sentence takes back. */
export function findClaims(sight: Reading, goal: Goal, withdrawn = new Set<string>()): Claim[] {
  const readLine = lineReader(goal, withdrawn);
  const pointed = findPointers(sight, goal);
  const claims = sight.passages.flatMap((passage) => {
    const stated = passage.lines.flatMap((line) => readLine(line).map((one) => ({ ...one, line, passage })));
    return stated.length ? stated : unnamed(passage, goal, pointed);
  });
  const answer = sight.script?.answer;
  if (!answer) return claims;
  const holds = (text: string) => wholeName(answer).test(text);
  // Of a file's owner or the like, the harness's prompt can know nothing but what a tool has said.
  const isPrompt = ({ passage, value }: Claim) =>
    !goal.name && goal.path && !passage.isResult && !holds(value);
  const told = claims.filter((claim) => !isPrompt(claim));
  if (told.length)
    return told.map((claim) => (!goal.name && holds(claim.value) ? { ...claim, value: answer } : claim));
  // In the harness's own words, the answer is known on the lines that speak most of the goal.
  const spoken = sight.passages.flatMap((passage) =>
    passage.lines.flatMap((line) =>
      line.number || repeatsQuestion(line.raw, goal) ? [] : [{ line, passage }],
    ),
  );
  const isReport = ({ isResult, lines, text }: Passage) => isResult && lines.length < 3 && !MISS.test(text);
  const isHandedOn = ({ raw }: Line) => raw.replace(/^[A-Za-z ]{1,30}: /, "") === answer;
  function nearness({ line, passage }: Pick<Claim, "line" | "passage">): number {
    if (!goal.name && !goal.path) return overlap(goal.stems, line.raw);
    const isAbout = goal.name
      ? !line.quoted && (wholeName(goal.name).test(line.raw) || isReport(passage) || isHandedOn(line))
      : passage.file === goal.path;
    return Number(isAbout && holds(line.raw));
  }
  const nearest = best(spoken, nearness).filter(nearness);
  return nearest.every(({ line }) => holds(line.raw))
    ? nearest.map((one) => ({ ...one, value: answer, closeness: -3 }))
    : [];
}

function lineReader(goal: Goal, withdrawn: Set<string>): (line: Line) => Stated[] {
  const readAssignment = goal.name === undefined ? undefined : assignmentReader(goal.name);
  const mention = goal.name === undefined ? /(?:)/ : wholeName(goal.name);
  const isElsewhere = ({ path }: Line) =>
    goal.path && path && !goal.trail && !isSameFile(path, goal.path) && !path.startsWith(`${goal.path}/`);
  return (line) => {
    if (!mention.test(line.text) || isElsewhere(line)) return [];
    const text = line.text.replace(goal.question, "");
    const assigned = readAssignment?.(text, line.path);
    if (assigned)
      return assigned.computed ? [] : [{ value: assigned.value, closeness: assigned.defines ? 0 : -2 }];
    return statementsIn(text).flatMap((statement) => {
      const closeness = goal.name
        ? closenessToName(statement, line, mention)
        : closenessToTopic(statement, goal);
      if (closeness === undefined) return [];
      for (const value of statement.withdrawn) withdrawn.add(value);
      const { value, corrects } = statement;
      return value === undefined ? [] : [{ value, closeness, corrects: corrects && !line.path }];
    });
  };
}

function closenessToName(
  { sentence, subject, value = "", exact, withdrawn }: Statement,
  line: Line,
  mention: RegExp,
) {
  const namedFirst = mention.test(sentence.slice(0, value ? sentence.lastIndexOf(value) : undefined));
  const ofValue = /\bvalue\b/.test(sentence);
  if (!namedFirst || !(exact || (ofValue && /^\S+$/.test(value)) || withdrawn.length)) return undefined;
  // A comment in a file that happens to speak of the name is no statement of its value.
  if (line.quoted && !ofValue && !/\bdefaults? /.test(sentence)) return undefined;
  if (!mention.test(subject) && !ofValue) return undefined;
  if (/\b(?:defined|found|set|located|is|kept) (?:in|at|on)\b/.test(sentence) && filesIn(value).length)
    return undefined;
  return line.quoted ? -2 : 0;
}

/** "The staging database port" answers a question about the staging port only if nothing closer does. */
function closenessToTopic({ stems, subject, value = "", exact }: Statement, goal: Goal): number | undefined {
  // Neither an order nor "owner: which team owns a file" gives a value.
  if (!exact && (ORDER.test(subject) || overlap(goal.stems, value) === goal.stems.length)) return undefined;
  const files = filesIn(subject);
  if (goal.path && files.length > 0 && !files.includes(goal.path)) return undefined;
  return goal.stems.every((stem) => stems.includes(stem)) ? goal.stems.length - stems.length : undefined;
}

/** A file that was opened for the value, a note, or a tool that was asked for this very thing need not name it. */
function unnamed(passage: Passage, goal: Goal, pointed: string[]): Claim[] {
  const { isResult, asked, file, index, role } = passage;
  const lines = passage.lines.filter(({ text }) => text.trim() && !/^\s*#/.test(text));
  const claim = (line: Line, text: string) => {
    const { value = "", computed } = assignmentReader("value")(`value = ${text}`) ?? {};
    const isValue = line.quoted || !(MISS.test(value) || PLACEHOLDER.test(value) || filesIn(value).length);
    return value && !computed && isValue ? [{ value, line, passage, closeness: -1 }] : [];
  };
  const isOpened = (path = "") =>
    !goal.trail &&
    path !== goal.path &&
    (pointed.includes(path) || (path === file && !asked.includes(goal.topic)));
  const isAfterQuestion = isResult || (index >= goal.askedAt && role === "user");
  const stated = lines.flatMap((line) => {
    const isWholeFile =
      isOpened(line.path) &&
      !pointerIn(line) &&
      lines.every((one) => one === line || !one.quoted || one.path !== line.path);
    if (isWholeFile && (line.quoted || KEY.test(line.text))) return claim(line, line.text.replace(KEY, ""));
    const isNote = isAfterQuestion && (!line.quoted || pointed.length > 0 || goal.trail);
    return isNote && UNNAMED.test(line.text) ? claim(line, line.text.replace(UNNAMED, "")) : [];
  });
  const [line, another] = lines;
  if (stated.length || !isResult || !line || another || line.quoted || MISS.test(line.text)) return stated;
  const value = line.text.trim().replace(/^(?:\S+ ){1,3}(?:by|to|is|at) /, "");
  const isShort = value.split(/\s+/).length <= (goal.name ? 1 : 4) && !/[=:]\s|\]$/.test(value);
  const isAbout =
    overlap(goal.stems, asked) === goal.stems.length || (!goal.name && !!file && goal.path === file);
  const isValue = !MISS.test(value) && !(goal.name && filesIn(value).length);
  return isShort && isAbout && isValue ? [{ value, line, passage, closeness: -1 }] : [];
}
