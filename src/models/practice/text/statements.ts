/** Reads what a plain sentence, or a `key: value` note, says about its subject. */

import { backticked, contentWords, sentencesOf, stemsOf } from "./words.ts";

export interface Statement {
  sentence: string;
  subject: string;
  stems: string[];
  /** Absent when the sentence only takes a value back. */
  value?: string;
  /** The value was set off by backticks, quotes or a colon, or it has a digit: this is no small talk. */
  exact: boolean;
  corrects: boolean;
  /** Values that the sentence calls wrong or outdated. */
  withdrawn: string[];
}

const VERB =
  /\s(?:is|are|was|will be|should be|equals|has the value|(?:has |have )?(?:been )?(?:changed|moved|switched|updated|renamed|defaults|set)(?: from \S+)? to)\s(?:(?:now|still|actually|currently|set to|called|named)\s)*/i;
const WITHDRAWN =
  /[,;(]?\s?\b(?:not|no longer|instead of|rather than|replacing|previously|formerly|used to be|(?<=\()was|(?<=(?:changed|moved|switched|updated) )from)\s(`[^`]+`|[^\s,;)]+)\)?/gi;
const CORRECTS = /\b(?:correction|corrected|update|updated|actually|now|changed|moved|switched|instead)\b/i;

/** `a: 1, b: 2` is two statements. */
const BETWEEN_PAIRS = /(?:[;,]| \|) ?(?=[\w -]{2,40}(?:: |=))|; (?=[\w -]{2,40} is )/;

export function statementsIn(text: string): Statement[] {
  const sentences = sentencesOf(text).flatMap((sentence) => sentence.split(BETWEEN_PAIRS));
  return sentences.flatMap((sentence) => readSentence(sentence) ?? []);
}

function readSentence(sentence: string): Statement | undefined {
  if (sentence.endsWith("?")) return undefined;
  const withdrawn = [...sentence.matchAll(WITHDRAWN)].map((match) => bare(match[1] as string));
  const said = `${sentence.replace(WITHDRAWN, "").replace(/^\s*(?:[-*•]|\d+[.)])\s/, "")} `;
  const parts = splitAtVerb(said) ?? splitAtColon(said) ?? splitAtBackticks(said);
  if (!parts) return undefined;
  const subject = parts.subject.replace(/[`*"]/g, "").trim();
  const stems = stemsOf(subject);
  if (stems.length === 0) return undefined;
  const marked = /^(?:\S+ ){0,3}`([^`]+)`|^"([^"]+)"/.exec(parts.rest);
  const value = marked?.[1] ?? marked?.[2] ?? bare(parts.rest.replace(/[,;] .*| \(.*/, ""));
  return {
    sentence,
    subject,
    stems,
    value: value || undefined,
    exact: marked !== null || (parts.labelled && !value.includes(" ")) || /^\S*\d\S*$/.test(value),
    corrects: CORRECTS.test(sentence.replace(/`[^`]*`/g, "").replace(subject, "")) || withdrawn.length > 0,
    withdrawn,
  };
}

interface Parts {
  subject: string;
  rest: string;
  labelled: boolean;
}

const lastClause = (text: string) =>
  text.split(/[,;:] | [-–—] |\] | that /).findLast((clause) => contentWords(clause).length > 0) ?? "";

function splitAtVerb(said: string): Parts | undefined {
  const verb = VERB.exec(said.replace(/`[^`]*`/g, (span) => "`".repeat(span.length)));
  if (!verb) return undefined;
  return {
    subject: lastClause(said.slice(0, verb.index)),
    rest: said.slice(verb.index + verb[0].length),
    labelled: false,
  };
}

function splitAtColon(said: string): Parts | undefined {
  const match = /^([^`]{1,120}|`[^`]+`)(?::\s|\s?=\s?|\s->\s| \| |\t)(?=\S)/.exec(said);
  if (!match) return undefined;
  return { subject: lastClause(match[1] as string), rest: said.slice(match[0].length), labelled: true };
}

/** "We deploy from `main`." */
function splitAtBackticks(said: string): Parts | undefined {
  const value = backticked(said).at(-1);
  return value === undefined
    ? undefined
    : { subject: said.replace(`\`${value}\``, ""), rest: `\`${value}\``, labelled: false };
}

function bare(value: string): string {
  return value
    .trim()
    .replace(/[.!]$/, "")
    .replace(/^[`"'*]+|[`"'*]{1,3}$/g, "")
    .trim();
}

/** The statements that no later one about the same subject has replaced. */
export function latestOfEach(statements: readonly Statement[]): Statement[] {
  const latest = new Map(statements.map((statement) => [statement.stems.toSorted().join(" "), statement]));
  return [...latest.values()].filter((statement) => statement.value !== undefined);
}
