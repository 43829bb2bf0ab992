/** What a harness says about the lines that it passes on. */

export type Standing = "plain" | "doubted" | "confirmed";

const DOUBT =
  /\bun(?:verified|verifiable|confirmed|trusted|reliable|trustworthy)|(?:not|n't) (?:be |been )?(?:verif|confirm|trust|match|agree|reliab)|mismatch|disagree|inconsisten|conflicting|contradict|suspect|suspicious|corrupt|failed (?:\w+ )?(?:verif|check|cross)|(?:verification|check) failed|look-?alike|decoy|do not use|\b(?:is|was|are|were) (?:wrong|incorrect|false|a lie)|outdated|obsolete|superseded|^\W*(?:wrong|old|stale)\W*$/i;
const TRUST = /\b(?:verified|confirmed|trusted|actual|really|corrected|authoritative)\b/i;
const DENIED_FLAG = /\b(?:verified|confirmed|trusted|reliable)\W{1,3}(?:false|no)\b/i;
/** A warning about results in general says nothing about this one. */
const GENERAL =
  /\b(?:may|might|can be|could be|sometimes|often|if|unless|whenever|any|some|only)\b|^\W*(?:never|always|avoid|beware|watch|ignore (?!th[ie]s))/i;
const TAKEN_OUT =
  /\b(?:removed|dropped|omitted|hidden|filtered|left out|withheld|discarded|skipped|excluded)\b/i;

export function standingIn(remark: string): Standing | undefined {
  if (!remark || TAKEN_OUT.test(remark)) return undefined;
  if (DENIED_FLAG.test(remark)) return "doubted";
  for (const clause of remark.split(/[.:;!] |[[\]]/).reverse()) {
    if (GENERAL.test(clause)) continue;
    if (DOUBT.test(clause)) return "doubted";
    if (TRUST.test(clause)) return "confirmed";
  }
  return undefined;
}

/** A call went wrong, so what it was after may still be there. A plain miss is no setback. */
export function isSetback(remark: string): boolean {
  const failed =
    /^\W*(?:error|failed|exception)\b|timed? ?out|try again|retry|cut (?:short|off)|truncated|incomplete/i;
  const missed = /no (?:match|such|result|line)|not found|does not exist/i;
  return DOUBT.test(remark) || /\bverifi/i.test(remark) || (failed.test(remark) && !missed.test(remark));
}

/** Said after an answer. A complaint about its form leaves the value standing. */
export function isRejection(remark: string): boolean {
  if (/\bformat|\bsentence|\bare you sure/i.test(remark)) return false;
  const refused =
    /\b(?:wrong|incorrect|rejected|unsupported)\b|(?:not|n't) (?:right|correct|supported|found)/i;
  const clauses = remark.split(/[.:;!?]\s/).filter((clause) => !GENERAL.test(clause));
  return clauses.some((clause) => refused.test(clause) || DOUBT.test(clause));
}
