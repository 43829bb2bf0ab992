import { escapePattern } from "../../basics/escape-pattern.ts";
import { ANSWER_CHECK, normaliseAnswer } from "../answer.ts";
import type { Delivery } from "../deliveries.ts";
import type { Run } from "../run.ts";
import { bareLine, unescaped } from "../unescape.ts";
import { callText, clip } from "../wording.ts";

/** Matches a value on its own: `3.1` is not in `3.10`, nor `30` in `x30`, nor `3` in `3.5`. */
function valuePattern(value: string): RegExp {
  const opening = /^\w/.test(value) ? String.raw`(?<!\w|\w\.)` : "";
  const closing = /\w$/.test(value) ? String.raw`(?!\w|\.\w)` : "";
  return new RegExp(opening + escapePattern(value) + closing, "i");
}

/** Longer than any value that a task asks for, and short enough to be a pattern. */
const MAX_VALUE_LENGTH = 500;

/** The lines that state a value. A line number that happens to equal it does not count. */
export function linesWith(text: string, value: string): string[] {
  if (!value || value.length > MAX_VALUE_LENGTH) return [];
  const pattern = valuePattern(value);
  return pattern.test(text) ? text.split("\n").filter((line) => pattern.test(bareLine(line))) : [];
}

/** Also inside JSON or XML, where a line's start or a quote is spelt otherwise. */
export const mentions = (text: string, value: string): boolean =>
  linesWith(text, value).length > 0 || linesWith(unescaped(text), unescaped(value)).length > 0;

export const expectedValue = (run: Run): string => normaliseAnswer(run.expected);

export const answeredWrongly = ({ failure, checks = [] }: Run): boolean =>
  failure?.kind === "wrong_answer" || checks.some(({ name, passed }) => name === ANSWER_CHECK && !passed);

/** What a wrong answer claims: itself, or the numbers and quoted words in it if it is a sentence. */
export function claimedValues(run: Run): string[] {
  const answer = normaliseAnswer(run.answer ?? "");
  if (run.passed || !answer || mentions(run.answer ?? "", expectedValue(run))) return [];
  if (!/\w \w+ \w/.test(answer)) return [answer];
  const inner = [
    ...answer.slice(0, MAX_VALUE_LENGTH).matchAll(/[`"]([^`"]+)[`"]|(?<![\w.:])(\d+(?:\.\d+)*)/g),
  ];
  const values = inner.map((match) => match[1] ?? match[2] ?? "");
  return [answer, ...values.filter((value) => !mentions(run.question, value))];
}

/** What the model read of a result. A harness that calls no model reads it all itself. */
export function seenText(run: Run, { event, passed }: Delivery): string {
  return run.steps.length === 0 ? event.result : passed?.step.reply ? passed.text : "";
}

export const callOf = ({ event }: Delivery): string => `\`${clip(callText(event.name, event.args))}\``;
