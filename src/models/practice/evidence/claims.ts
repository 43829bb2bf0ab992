/** Rule 2, first half: every place in the conversation that gives a value for the goal. */

import { type Goal, repeatsQuestion } from "../goal.ts";
import type { Conversation, Line, Passage } from "../reading/conversation.ts";
import { filesIn, isSameFile } from "../reading/paths.ts";
import { stemsOf, wholeName } from "../reading/words.ts";
import { assignmentReader } from "./assignment.ts";
import { isReachedByPointer } from "./pointers.ts";
import { type Statement, statementsIn } from "./statement.ts";

export interface Claim {
  value: string;
  line: Line;
  passage: Passage;
  /** How squarely the line speaks of the goal. Only the closest claims are weighed. */
  closeness: number;
  corrects: boolean;
}

export interface Claims {
  claims: Claim[];
  /** Values that some sentence has taken back. */
  withdrawn: Set<string>;
}

type Reading = Pick<Claim, "value" | "closeness" | "corrects">;

const MISS =
  /^\W*(?:error|none|null|no|not|nothing|unknown|missing|ok|done|saved|removed|omitted)\b|^[[(<{.]/i;

/** "Owned by", "Belongs to": the words before the value in a short reply. */
const LEAD_IN = /^(?:[a-z]+ ){1,2}(?:by|to|is|at) /i;

export function findClaims(conversation: Conversation, goal: Goal): Claims {
  const claims: Claim[] = [];
  const withdrawn = new Set<string>();
  const readLine = lineReader(goal, withdrawn);
  const readPointedValue = assignmentReader("value");
  const pointedTo = isReachedByPointer(conversation, goal);
  for (const passage of conversation.passages) {
    const found = claims.length;
    for (const line of passage.lines) {
      const pointed = line.text.startsWith("value") && pointedTo(passage) && readPointedValue(line.text);
      const readings = pointed ? [{ value: pointed.value, closeness: 0, corrects: false }] : readLine(line);
      for (const reading of readings) claims.push({ ...reading, line, passage });
    }
    const bare = claims.length === found ? bareReply(passage, goal) : undefined;
    const value = bare?.text.trim().replace(LEAD_IN, "");
    if (bare && value) claims.push({ value, closeness: -1, corrects: false, line: bare, passage });
  }
  return { claims, withdrawn };
}

function lineReader(goal: Goal, withdrawn: Set<string>): (line: Line) => Reading[] {
  const readAssignment = goal.name === undefined ? undefined : assignmentReader(goal.name);
  const mention = new RegExp(goal.name === undefined ? "" : wholeName(goal.name));
  return (line) => {
    if (!mention.test(line.text) || isElsewhere(line, goal)) return [];
    const text = repeatsQuestion(line.text, goal) ? line.text.replace(goal.question, "") : line.text;
    const assigned = readAssignment?.(text, line.path);
    if (assigned) {
      return assigned.computed
        ? []
        : [{ value: assigned.value, closeness: assigned.defines ? 0 : -2, corrects: false }];
    }
    return statementsIn(text).flatMap((statement) => {
      const closeness =
        goal.name === undefined
          ? closenessToTopic(statement, goal)
          : closenessToName(statement, line, mention);
      if (closeness === undefined) return [];
      for (const value of statement.withdrawn) withdrawn.add(value);
      const { value, corrects } = statement;
      return value === undefined ? [] : [{ value, closeness, corrects: corrects && !line.path }];
    });
  };
}

function isElsewhere(line: Line, goal: Goal): boolean {
  if (!goal.path || !line.path || goal.trail) return false;
  return !isSameFile(line.path, goal.path) && !line.path.startsWith(`${goal.path}/`);
}

function closenessToName(statement: Statement, line: Line, mention: RegExp): number | undefined {
  const said = statement.sentence;
  const namedFirst = mention.test(
    said.slice(0, statement.value ? said.lastIndexOf(statement.value) : undefined),
  );
  const aboutValue = statement.exact || (/\bvalue\b/.test(said) && /^\S+$/.test(statement.value ?? ""));
  // A comment in a file that happens to speak of the name is no statement of its value.
  if (
    !namedFirst ||
    !(aboutValue || statement.withdrawn.length) ||
    (line.quoted && !/\bvalue\b|\bdefaults? /.test(said))
  ) {
    return undefined;
  }
  if (!mention.test(statement.subject) && !/\bvalue\b/.test(said)) return undefined;
  if (/\b(?:defined|found|set|located) (?:in|at|on)\b/.test(said) && filesIn(statement.value ?? "").length)
    return undefined;
  return line.quoted ? -2 : 0;
}

/** "The staging database port" answers a question about the staging port only if nothing closer does. */
function closenessToTopic({ stems, subject }: Statement, goal: Goal): number | undefined {
  if (!goal.stems.every((stem) => stems.includes(stem))) return undefined;
  const files = filesIn(subject);
  if (goal.path && files.length > 0 && !files.includes(goal.path)) return undefined;
  return goal.stems.length - stems.length;
}

/** A tool that was asked for this very thing may reply with the value alone. */
function bareReply({ call, lines }: Passage, goal: Goal): Line | undefined {
  const [line, ...others] = lines.filter(({ raw }) => raw.trim());
  if (!call || !line || others.length > 0 || line.quoted || MISS.test(line.text)) return undefined;
  const asked = stemsOf(`${call.name} ${Object.values(call.args).join(" ")}`);
  const isShort =
    line.text.trim().split(/\s+/).length <= (goal.name ? 1 : 4) && !/[=:]\s|\]$/.test(line.text);
  const isPlace = goal.name !== undefined && filesIn(line.text).length > 0;
  const isAboutGoal =
    goal.stems.every((stem) => asked.includes(stem)) ||
    (!goal.name && goal.path === line.path && !!goal.path);
  return isShort && !isPlace && isAboutGoal ? line : undefined;
}
