/** Lasting facts among notes. */

import { type Policy, telling } from "../../intent.ts";
import type { Line } from "../../read/passages.ts";
import { callOf } from "../../shapes/call.ts";
import { slotsOf } from "../../shapes/fields.ts";
import type { Values } from "../../shapes/fill.ts";
import { takes, toolsFor } from "../../shapes/tools.ts";
import { latestOfEach, type Statement, statementsIn } from "../../text/statements.ts";
import { contentWords } from "../../text/words.ts";
import { findGoal, standsOut } from "../lookup/goal.ts";

/** A sentence that shows the wanted form, or gives an order, is not one of the notes. */
const NOT_A_NOTE =
  /\b(?:e\.g|examples?|such as|like|format|form|per line|extract|summari[sz]e|output|return|reply)\b|<\w+>|\.\.\.|\b(?:key|name|subject|topic)\s?[:=|]\s?value|^\W*(?:key|name|subject|value)\W*:/i;

/** The statements that give an exact value. The rest is chatter, unless there is nothing else. */
export function factsIn(lines: readonly Pick<Line, "raw">[]): Statement[] {
  const statements = lines
    .flatMap((line) => statementsIn(line.raw.replace(/\be\.g\. /g, "e.g ")))
    .filter(({ sentence, subject, value }) => {
      const around = sentence.replace(/`[^`\s]*`/g, "");
      return value && !NOT_A_NOTE.test(/^the \w+ \w+$/i.test(subject) ? around.replace(subject, "") : around);
    });
  const exact = statements.filter((statement) => statement.exact);
  return exact.length > 0 ? exact : statements.filter(({ subject }) => /^(?:my|our)\b/i.test(subject));
}

export function valuesOf({ subject, value, sentence }: Statement, asKey: boolean): Values {
  const label = asKey ? contentWords(subject).join("_") : subject.replace(/^(?:the|our|my|a|an) /i, "");
  return { subject: label, content: value, sentence };
}

/** Given notes and a tool that saves, it saves each fact that still stands. */
export const keepNotes: Policy = (sight) => {
  const [saver] = toolsFor(sight.tools, "save");
  const notes = sight.passages.findLast((one) => one.role === "user" && !one.isResult && !one.rejects);
  if (!saver || !notes || (sight.job === "verdict" && !takes(saver, "content"))) return undefined;
  const stated = latestOfEach(factsIn(notes.lines));
  const goal = findGoal(sight);
  const isAsked = goal?.askedAt === notes.index && standsOut(goal, sight);
  const isRecalled = goal && stated.some(({ stems }) => goal.stems.every((stem) => stems.includes(stem)));
  if (!stated.length || (goal?.name && sight.script) || (isAsked && (isRecalled || stated.length < 3)))
    return undefined;
  const asKey = /snake[ _]?case|underscore/i.test(sight.orders + JSON.stringify(sight.request.tools));
  const facts = stated.map((fact) => valuesOf(fact, asKey));
  const about = saver.shape.fields.map((one) => one.about).join("\n");
  const joint = /\b(?:topic|key|name|subject)( ?(?:=>?|->|\|) ?)value/.exec(about)?.[1] ?? ": ";
  const lines = stated.map((fact) => valuesOf(fact, false).subject + joint + fact.value);
  const texts = /\bper line/.test(about) ? [lines.join("\n")] : lines;
  const isKeyed = takes(saver, "subject") && slotsOf(saver.shape).length > 1;
  const each = isKeyed ? facts : texts.map((text) => ({ content: text, notes: text }));
  const { fields } = saver.shape;
  const takesAll = fields.length < 3 && fields.some(({ type }) => type === "array" || type === "object");
  const calls = (takesAll ? [{ facts, verdict: true }] : each)
    .map((values) => callOf(saver, values))
    .filter((call) => !sight.hasTried(call));
  if (!calls[0])
    return telling(
      "I have saved what matters.",
      "Its calls to save the facts have been answered.",
      "content",
    );
  // In a text protocol each fact is a line of one reply.
  if (calls[0].text && !saver.carrier) calls[0].text = calls.map(({ text }) => text).join("\n");
  return {
    calls,
    why: `It saves each lasting fact with \`${saver.name}\`, and leaves out chatter and replaced values.`,
  };
};
