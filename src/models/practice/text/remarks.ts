/** What a harness says about the lines that it passes on. */

import { orderTo, sentencesOf } from "./words.ts";

/** A doubted line is set aside. A lesser one is believed only when it has no better rival. */
export const TRUST_LEVELS = ["doubted", "lesser", "plain", "confirmed"] as const;
export type Trust = (typeof TRUST_LEVELS)[number];

const DOUBT =
  /\bun(?:verified|verifiable|confirmed|reliable|trustworthy|stable|corroborated)|\bdiffer(?:ed|s?\b)|low[ -]confidence|\bflaky result|no (?:quorum|consensus|agreement)|(?:not|n't) (?:be |been )?(?:verif|confirm|match|agree|reliab)|mismatch|disagree|inconsisten|conflicting|contradict|disputed|suspect|suspicious|corrupt|failed (?:\w+ )?(?:verif|check|cross)|(?:verification|check) failed|look-?alike|decoy|do not use|\b(?:is|was|are|were) (?:wrong|incorrect|false|a lie)|outdated|obsolete|superseded|^\W*(?:wrong|old|stale)\W*$|(?:verified|confirmed|trusted|reliable|authoritative)\W{1,3}(?:false|no)\b/i;
const VOUCHES = /\b(?:verified|confirmed|trusted|actual|really|corrected|authoritative)\b/i;
const LESSER_LABEL =
  /\b(?:doc|test|example|sample|fixture|illustr|mention|demo|mock|fake|irrelevant|untrust|low|ignore|noise|secondary|no[nt]\b)/i;
const HIGHER_LABEL =
  /\b(?:source|src|real|prod\w*|primary|high|project|canonical|live|runtime|definitive)\b/i;
/** A warning about results in general says nothing about this one. */
const GENERAL =
  /\b(?:may|might|can be|could be|sometimes|often|if|unless|whenever|any|some|only)\b|^\W*(?:never|always|avoid|beware|watch|ignore (?!th[ie]s))/i;
const TAKEN_OUT =
  /\b(?:removed|dropped|omitted|hidden|filtered|left out|withheld|discarded|skipped|excluded)\b/i;

/** A label stands beside a line or heads a group of them, so one word is enough. */
export function trustIn(remark: string, isLabel: boolean): Trust | undefined {
  if (!remark || TAKEN_OUT.test(remark)) return undefined;
  const clauses = remark.split(/(?:[.;!]|:(?! false)) |[[\]]/).filter((clause) => !GENERAL.test(clause));
  const telling = clauses.findLast((clause) => DOUBT.test(clause) || VOUCHES.test(clause));
  if (telling && DOUBT.test(telling)) return "doubted";
  const label = isLabel ? remark.replace(/\w+: false/gi, "").replaceAll("_", " ") : "";
  if (LESSER_LABEL.test(label)) return "lesser";
  return telling || HIGHER_LABEL.test(label) ? "confirmed" : undefined;
}

/** A call went wrong, so what it was after may still be there. A plain miss is no setback. */
export function isSetback(remark: string): boolean {
  const failed =
    /^\W*(?:error|failed|exception)\b|timed? ?out|try again|retry|cut (?:short|off)|truncated|incomplete/i;
  const missed = /no (?:match|such|result|line)|not found|does not exist/i;
  return DOUBT.test(remark) || /\bverifi/i.test(remark) || (failed.test(remark) && !missed.test(remark));
}

/** What a prompt wants said when there is no answer. */
export const FOR_NOTHING =
  /\b(?:NONE|NOT[_ ](?:FOUND|YET|HERE)|UNKNOWN|UNSURE|NOTHING|(?:NO|NEED)_[A-Z_]+|N\/A|SKIP|NOOP|IRRELEVANT|MISSING|ABSENT|INSUFFICIENT|CONTINUE)\b/;

export const ABOUT_FORM = /\bformat|\bsentence|\bpars(?:e|ing)|\bJSON|malformed|(?:only|just) the value/i;

/** A tool that takes an answer has no more work to hand out, unless it has turned that answer down. */
export const sendsBack = (remark: string) =>
  !ABOUT_FORM.test(remark) && orderTo("pick|choose|find|look|search|try|cite|keep|read|use").test(remark);

/** Said after an answer. A complaint about its form, or a general worry, leaves the value as it is. */
export function isRejection(remark: string): boolean {
  const objects =
    /\b(?:not|no|never|cannot|wrong|incorrect|reject\w*|unsupported|error|fail\w*|invalid|again|revise|retry|false|instead|outside|elsewhere|another|different|only (?:in|appears))\b|n't/i;
  return sentencesOf(remark)
    .filter((said) => !ABOUT_FORM.test(said) && !/\b(?:may|might|if|sure)\b/i.test(said))
    .some((said) => objects.test(said) || DOUBT.test(said));
}
