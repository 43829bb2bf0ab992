/** Which of the rival values to believe. */

import type { Reading } from "../../read/index.ts";
import { type Passage, remarksIn } from "../../read/passages.ts";
import type { Values } from "../../shapes/fill.ts";
import { toolsFor } from "../../shapes/tools.ts";
import { listedAs } from "../../text/places.ts";
import { TRUST_LEVELS } from "../../text/remarks.ts";
import { best, wholeName } from "../../text/words.ts";
import { type Claim, findClaims } from "./claims.ts";
import type { Goal } from "./goal.ts";
import { isRuledOut } from "./relevant.ts";
import { claimsInScope } from "./scope.ts";

export interface Belief {
  value: string;
  why: string;
  /** The value and where it stands, for a form that asks for a citation. */
  values: Values;
  unplayable?: string;
}

const LATER_WINS =
  /\b(?:later|latest|newer|newest|most recent|last)\b[^.\n]{0,50}\b(?:wins?|overrides?|replaces?|supersedes?|counts?|precedence|true|current|correct)\b|\b(?:use|prefer|trust|take|give)\b[^.\n]{0,20}\b(?:later|latest|newer|newest|most recent|last one)\b/i;

/** A harness may show a line once, and say how often it was seen. */
const COUNTED =
  /(\d+)(?: of \d|\/\d| ?[x×]\b| (?:times|votes?|reads?))|(?:\b[x×]|votes|count|seen\w*|agree\w*|support|witnesses|occurrences)\W{0,3}(\d+)/;

function votesFor(claims: Claim[]): number {
  const votes = ({ line }: Claim) =>
    COUNTED.exec(line.raw.replace(line.text, ""))?.slice(1).find(Boolean) ?? 1;
  return claims.reduce((sum, claim) => sum + Number(votes(claim)), 0);
}

export function believe(sight: Reading, goal: Goal, counts = (_: Claim) => true): Belief | undefined {
  const withdrawn = new Set<string>();
  const found = findClaims(sight, goal, withdrawn).filter(
    (one) => one.line.trust !== "doubted" && counts(one),
  );
  const closest = best(claimsInScope(found, sight, goal), (claim) => claim.closeness);
  const rejectedAt = ({ value }: Claim) =>
    sight.passages.findLastIndex(({ rejects }) => rejects && wholeName(value).test(rejects));
  // A value that was turned down comes back only when it is found anew, and has no rival.
  const open = best(closest, (claim) => Number(rejectedAt(claim) < 0)).filter(
    (claim) => claim.passage.index > rejectedAt(claim) || !sight.canAct,
  );

  // Corrections may be recalled out of order. One that another takes back is not the last word.
  const isCheck = ({ asked }: Passage) =>
    toolsFor(sight.tools, "check").some(({ name }) => asked.includes(name));
  const hasRival = ({ passage, value }: Claim) =>
    open.some((one) => one.passage === passage && one.value !== value);
  const corrections = open.filter(
    (claim) => claim.corrects || ((claim.passage.rejects || isCheck(claim.passage)) && !hasRival(claim)),
  );
  const correction = best(corrections, (claim) => Number(!withdrawn.has(claim.value))).at(-1);
  if (correction) return beliefIn([correction], `A correction gives \`${correction.value}\`.`);
  const rivals = best(
    open.filter(({ value }) => !withdrawn.has(value)),
    ({ line }) => TRUST_LEVELS.indexOf(line.trust),
  );
  if (LATER_WINS.test(sight.orders)) rivals.reverse();
  const tallies = [...Map.groupBy(rivals, (claim) => claim.value).values()];
  const [winner, tied] = best(tallies, votesFor);
  if (!winner?.[0]) return undefined;
  const { value, line, passage } = winner[0];
  const place = line.path && line.number ? `${line.path}:${line.number}` : `message ${passage.index + 1}`;
  if (tallies.length === 1) return beliefIn(winner, `It believes \`${value}\`, which it read in ${place}.`);
  const why = tied ? "no other is stated more often" : `it is stated most often (${votesFor(winner)} times)`;
  return {
    ...beliefIn(winner, `It sees ${tallies.length} rival values and takes \`${value}\`, because ${why}.`),
    unplayable: unreadLabel(winner, rivals, sight.script?.answer),
  };
}

/** For a call whose whole job is to sort lines. */
export const believeSorted = (sight: Reading, goal: Goal) =>
  believe(sight, goal, ({ line }) => !isRuledOut(line, sight));

/** The harness marked the right line apart from those that won, in words that mean nothing to the model. */
function unreadLabel(winner: Claim[], rivals: Claim[], answer: string | undefined): string | undefined {
  const labelOf = ({ line }: Claim) => (remarksIn([line]) + (/\s#.*/.exec(line.raw)?.[0] ?? "")).trim();
  const right = rivals.find(({ value, line }) => value === answer && line.path && line.quoted);
  const label =
    right && !winner.map(labelOf).includes(labelOf(right)) && (labelOf(right) || labelOf(winner[0] ?? right));
  return label && /\p{L}/u.test(label)
    ? `It could not tell what the label “${label}” says about a line.`
    : undefined;
}

function beliefIn(claims: Claim[], why: string): Belief {
  const { value, line } = claims.find((claim) => claim.line.number) ?? (claims[0] as Claim);
  const { path, number, text, raw } = line;
  const values = { content: value, quote: text.trim(), path, line: number, start: number, end: number };
  return { value, why, values: { ...values, index: listedAs(raw), done: true, verdict: true } };
}
