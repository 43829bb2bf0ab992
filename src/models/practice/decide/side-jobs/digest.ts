/** Asked to summarise or extract, it keeps the lines that bear on the task. */

import { firstUntried, type Intent, noRuleFor, type Policy } from "../../intent.ts";
import type { Reading } from "../../read/index.ts";
import { isInstruction, type Line } from "../../read/passages.ts";
import { callOf } from "../../shapes/call.ts";
import { slotFor } from "../../shapes/fields.ts";
import type { Values } from "../../shapes/fill.ts";
import { toolsFor } from "../../shapes/tools.ts";
import { filesIn, listedAs } from "../../text/places.ts";
import { latestOfEach, statementsIn } from "../../text/statements.ts";
import { orderTo, sentencesOf } from "../../text/words.ts";
import { assignmentReader } from "../lookup/assignment.ts";
import { believe, believeSorted } from "../lookup/belief.ts";
import { findGoal, type Goal, repeatsQuestion, standsOut } from "../lookup/goal.ts";
import { pointerIn } from "../lookup/pointers.ts";
import { isRuledOut, linesAbout } from "../lookup/relevant.ts";
import { factsIn, valuesOf } from "./notes.ts";

const EXTRACT = orderTo(
  "extract|list|keep(?! (?:it|your|answers|going))|pull out|pick out|copy|quote|rewrite|convert|filter|return only|drop|remove",
);
const SPEAKS_OF_FACTS = /\b(?:facts?|per line|JSON|key\W{1,3}value|worth (?:keeping|remembering))\b/i;
const WANTS_LATEST =
  /\b(?:latest|newest|current|final|last value|end(?:s|ed)? up|most recent|up[- ]to[- ]date|correct|supersed|outdated|overrid|overwrit|replac|old(?:er)? value|updat)/i;
const WANTS_EACH =
  /\b(?:update|correction|change)s? (?:as|gets?|is|are) (?:its own|their own|a? ?separate)|\b(?:each|every|per) (?:mention|statement|remark)|\bincluding (?:update|correction)|(?:not|n't|never) (?:merge|dedup|resolve|apply)/i;
const ASSIGNS = /^\s*([\w.-]+)(?:: [\w[\]]+)? = \S|^\s*\[[^\]]+\]$/;

export const digest: Policy = (sight) => {
  const { canAct, job } = sight;
  if (canAct && !job) return undefined;
  const goal = questionThatMatters(sight);

  // Beside a question, "extract the value" only asks for its answer.
  const extracts = (said: string) =>
    goal
      ? EXTRACT.test(said) &&
        /\b(?:lines|hits|facts|relevant|needed)\b/i.test(said) &&
        !/\banswer\b.*\b(?:only|short)/i.test(said)
      : EXTRACT.test(said) || SPEAKS_OF_FACTS.test(said);
  const hasForm =
    !goal && sight.forms.some((form) => form.type === "array" || slotFor(form, "next", "subject"));
  return job === "summary" || hasForm || ordersIn(sight).some(extracts) ? digestOf(sight, goal) : undefined;
};

/** A helper that is given a file and no question reads it. What is wanted of it is then a guess. */
export const guessAtDigest: Policy = (sight) => {
  const { script, tools, passages, lines, orders } = sight;
  const [reader] = toolsFor(tools, "read");
  const path = filesIn(passages.findLast(isInstruction)?.text ?? "").at(-1);
  const calls = reader && path ? [callOf(reader, { path })] : [];
  const reading = firstUntried(sight, calls, `It was given ${path} and no question, so it reads that.`);
  if (reading || !script || (sight.canAct && !calls[0])) return reading;
  if (!factsIn(lines).length && !lines.some(pointerIn)) return undefined;
  const isPlain = !orders.trim() || /\b(?:remember|next|value)\b/i.test(orders);
  return { ...digestOf(sight), unplayable: isPlain ? undefined : noRuleFor(orders) };
};

/** Notes may stand in the same message as the order. */
function ordersIn({ order }: Reading): string[] {
  return sentencesOf(order).filter((raw) => !factsIn([{ raw }]).some((fact) => fact.exact));
}

/** A question in passing, among the notes, is chatter. */
function questionThatMatters(sight: Reading): Goal | undefined {
  const goal = findGoal(sight);
  if (!goal || goal.name || goal.path || believe(sight, goal) || sight.script?.question === goal.question)
    return goal;
  return standsOut(goal, sight) && !SPEAKS_OF_FACTS.test(goal.question) ? goal : undefined;
}

/** The text to shorten may have been put in the system prompt. */
function linesGiven({ passages, lines }: Reading): Line[] {
  const told = passages.flatMap((one) => (/system|developer/.test(one.role) ? [] : one.lines));
  return told.length > 1 || factsIn(told).length || told.some(pointerIn) ? told : lines;
}

/** Each fact that the lines state, or only its latest value if the order asks for that. */
function factsFor(lines: Line[], sight: Reading): Values[] {
  const asked = ordersIn(sight).join(" ");
  const stated = factsIn(lines.filter((line) => !line.path && !pointerIn(line)));
  const wanted = WANTS_LATEST.test(asked) && !WANTS_EACH.test(asked) ? latestOfEach(stated) : stated;
  return wanted.map((fact) => valuesOf(fact, /snake[ _]?case/i.test(sight.order)));
}

function digestOf(sight: Reading, goal?: Goal): Intent {
  const { passages, order, job, forms } = sight;
  const lines = linesGiven(sight).filter((line) => !isRuledOut(line, sight));
  const pointer = lines.findLast((line) => pointerIn(line) && !(goal && repeatsQuestion(line.raw, goal)));
  const assigned = lines.filter((line) => ASSIGNS.test(line.text));
  const isProse = lines.some((line) => !line.path && /`\.$/.test(line.text));
  const isFilter = sight.lines.some((line) => isRuledOut(line, sight));
  // Of code and records it keeps whole lines, and of anything else the facts.
  const isTelling = (line: Line) => line === pointer || assigned.includes(line) || (isFilter && line.path);
  const telling = isProse ? [] : lines.filter(isTelling).map(({ raw }) => raw);
  const facts = factsFor(
    lines.filter((line) => isProse || !(line.number || isTelling(line))),
    sight,
  );
  const asLine = ({ subject, content, sentence }: Values) =>
    (/\bbullet/i.test(order) ? "- " : "") +
    (/\bkey[- /]value\b/i.test(order) ? `${subject}: ${content}` : sentence);
  // A summary of the whole conversation may be all that the harness keeps of it.
  const retold = goal && passages.some(({ role }) => role === "assistant") ? [goal.question] : [];
  const kept = goal?.name ? [...retold, linesAbout(goal, sight)] : [...telling, ...facts.map(asLine)];
  const notes = kept.join("\n").trim();

  const quote = assigned.at(-1)?.text ?? "";
  const content =
    assignmentReader(ASSIGNS.exec(quote)?.[1] ?? "\0")(quote)?.value ??
    (facts.length > 1 ? undefined : statementsIn(lines.at(-1)?.text ?? "").find(({ exact }) => exact)?.value);
  const found = goal ? believeSorted(sight, goal)?.values : content && { content, quote, done: true };
  const next = found ? undefined : pointer && pointerIn(pointer);
  const isKept = ({ raw }: Line) =>
    telling.includes(raw) || facts.some(({ sentence }) => raw.includes(`${sentence}`));
  const index = lines.filter(isKept).flatMap(({ raw }) => listedAs(raw) ?? []);
  const values = { done: false, verdict: !!notes, next, path: next, index, ...found, notes };
  const why = "It was asked to summarise or extract, so it keeps the lines that bear on the request.";
  const said = { say: notes || "Nothing here bears on the request.", isEmpty: !notes, why };
  const isOneValue = !job && !/\b(?:facts|lines?)\b/i.test(order) && (goal || !telling.length);
  if (!goal?.name && !telling.length)
    return {
      ...said,
      values: { ...values, facts },
      wants: isOneValue && found ? ["index", "facts", "content"] : ["index", "facts"],
    };
  const takesValue =
    isOneValue || forms.some((form) => form.name !== "plain" && slotFor(form, "next", "path"));
  return {
    ...said,
    values,
    wants: takesValue ? ["notes", "next", "content"] : job ? ["notes"] : ["notes", "next"],
  };
}
