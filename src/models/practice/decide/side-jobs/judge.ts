/** Asked for a verdict, it compares a proposed answer with the evidence beside it. */

import type { Intent, Policy } from "../../intent.ts";
import type { Line } from "../../read/passages.ts";
import { slotFor } from "../../shapes/fields.ts";
import { sentencesOf } from "../../text/words.ts";
import { believe } from "../lookup/belief.ts";
import { findGoal } from "../lookup/goal.ts";
import { findPointers } from "../lookup/pointers.ts";
import { isRuledOut } from "../lookup/relevant.ts";
import { factsIn } from "./notes.ts";

const PROPOSED =
  /^[^\w\n]*(?:(?:\w+(?:'s)?[ _]){0,2}(?:answer|draft|candidate|claim|proposal)|(?:proposed|claimed|expected|candidate|target|reference)[ _]?(?:value)?|value(?= to ))(?: \w+){0,2}["*]*[:>]\s*(?!<)(.+?)(?:<\/\w+>)?$/gim;

const ASKS_OF_TEXT =
  /\b(?:contain|include|hold|show|support|mention|appear|occur|present|found|backed|the (?:value|text|string))/i;
/** The quoted text that a question asks about. A folder or a verdict's label is not that. */
const SOUGHT =
  /(?<=^|[ (])(?<!": )([`"'])(?!(?:yes|no|true|false|grep|read_file)\1|[\w ./]*[/:]\1)([^`"'\n]*\w[^`"'\n]*)\1(?![\w:])/gim;

const verdictOf = (verdict: boolean, say: string, values = {}): Intent => ({
  say,
  values: { ...values, verdict, done: verdict, thought: say },
  wants: ["verdict"],
  why: `It was asked for a verdict. ${say}`,
});

export const judge: Policy = (sight) => {
  const { passages, lines, orders, forms, script } = sight;
  if (sight.job !== "verdict") return undefined;
  if (/budget|repeat|same (?:tool|call)/i.test(orders) || sight.told(/max_(?:steps|tokens)/) >= 0)
    return {
      ...verdictOf(true, "I cannot tell."),
      unplayable: "It can judge an answer by its evidence, but not a whole run.",
    };
  const told = passages
    .flatMap(({ role, text, lines }) => (role === "user" ? [text, ...lines.map(({ raw }) => raw)] : []))
    .join("\n");
  const asking = sentencesOf(orders).filter((said) => ASKS_OF_TEXT.test(said));
  const sought = script?.answer ? undefined : [...asking.join("\n").matchAll(SOUGHT)][0]?.[2];
  const labelled = [...told.matchAll(PROPOSED)].at(-1)?.[1] ?? sought;
  const draft = (
    labelled ?? passages.findLast(({ role, text }) => role === "assistant" && text)?.text
  )?.trim();
  const proposed = draft
    ?.replace(/^.* is (?=`)|\.$/g, "")
    .replace(/^["'`]+|["'`,]+$/g, "")
    .toLowerCase();
  const hits = lines.filter(({ path, quoted }) => path && quoted);
  // With a word for yes and a word for no, a verdict is wanted whatever else the prompt says.
  const isEitherOr = forms.some((form) => form.name === "plain" && slotFor(form, "verdict")?.choices[1]);
  const wantsValue =
    forms.some((form) => slotFor(form, "content") && !(isEitherOr && form.name === "plain")) &&
    (!hits.length || findGoal(sight));
  if (!proposed && wantsValue) return undefined;
  // An evaluator asks only whether the evidence holds the answer.
  const goal = sought || (proposed && script && !script.answer) ? undefined : findGoal(sight);
  const isDraft = ({ quoted, raw }: Line) => !quoted && (raw.trim() === draft || !!raw.match(PROPOSED));
  const isEvidence = (line: Line) => !isRuledOut(line, sight) && !isDraft(line);
  if (goal) {
    const belief = believe(
      sight,
      goal,
      ({ line, passage }) => passage.role !== "assistant" && isEvidence(line),
    );
    if (!belief)
      return verdictOf(
        !proposed && findPointers(sight, goal).some((file) => file !== goal.path),
        `No line that counts gives a value for \`${goal.topic}\`. Search again.`,
      );
    const { path, line, quote } = belief.values;
    const source = path && line ? `\n${path}:${line}:${quote}` : "";
    const isRight = !proposed || proposed === belief.value.toLowerCase();
    return verdictOf(
      isRight,
      `${isRight ? "" : "That is wrong. "}The value of \`${goal.topic}\` is \`${belief.value}\`.${source}`,
      belief.values,
    );
  }
  if (proposed) {
    // A harness may hand over the lines bare, without their places.
    const given = lines.some(({ quoted }) => quoted)
      ? lines.filter(({ quoted }) => quoted)
      : lines.filter(({ raw }) => !asking.some((said) => raw.includes(said)));
    const source = given.find((line) => isEvidence(line) && line.text.toLowerCase().includes(proposed));
    return verdictOf(
      !!source,
      source ? `It stands in ${source.path ?? "the evidence"}.` : "No line that counts holds it.",
    );
  }
  if (hits.length) return verdictOf(hits.some(isEvidence), "It goes by the folder that the line is in.");
  if (!/\bfacts?\b|\bremember/i.test(orders) || forms.some((form) => slotFor(form, "subject")))
    return undefined;
  const isFact = factsIn(passages.at(-1)?.lines ?? []).length > 0;
  return verdictOf(isFact, isFact ? "It gives an exact value." : "It gives no exact value.");
};
