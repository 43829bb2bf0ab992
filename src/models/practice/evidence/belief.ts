/** Rule 2, second half: which of the rival values to believe. */

import type { Goal } from "../goal.ts";
import type { Conversation } from "../reading/conversation.ts";
import { type Claim, findClaims } from "./claims.ts";
import { claimsInScope } from "./scope.ts";

export interface Belief {
  value: string;
  reason: string;
}

const LATER_WINS =
  /\b(?:later|latest|newer|newest|most recent|last)\b[^.\n]{0,50}\b(?:wins?|overrides?|replaces?|supersedes?|counts?|precedence)\b|\b(?:use|prefer|trust|take)\b[^.\n]{0,20}\b(?:later|latest|newer|newest|most recent)\b/i;

export function believe(conversation: Conversation, goal: Goal): Belief | undefined {
  const { claims, withdrawn } = findClaims(conversation, goal);
  const rejections = conversation.passages.filter((passage) => passage.rejects);
  const isRejected = ({ value, passage }: Claim) =>
    rejections.some(({ index, rejects }) => passage.index <= index && rejects?.includes(value));
  const open = claims.filter((claim) => claim.line.standing !== "doubted" && !isRejected(claim));
  const closest = best(claimsInScope(open, conversation, goal), (claim) => claim.closeness);

  const correction = closest.findLast((claim) => claim.corrects && !isUndone(claim, closest, withdrawn));
  if (correction) return { value: correction.value, reason: `A correction gives \`${correction.value}\`.` };
  const standing = closest.filter((claim) => !withdrawn.has(claim.value));
  const rivals = best(standing, (claim) => (claim.line.standing === "confirmed" ? 1 : 0));
  if (LATER_WINS.test(conversation.instructions)) rivals.reverse();
  const tallies = [...Map.groupBy(rivals, (claim) => claim.value).values()];
  const [winner] = best(tallies, (tally) => tally.length);
  return winner?.[0] && { value: winner[0].value, reason: explain(winner[0], winner.length, tallies) };
}

/** Corrections may be recalled out of order. One that another takes back is not the last word. */
function isUndone(claim: Claim, claims: readonly Claim[], withdrawn: Set<string>): boolean {
  return withdrawn.has(claim.value) && claims.some((other) => other.corrects && !withdrawn.has(other.value));
}

function best<T>(items: readonly T[], score: (item: T) => number): T[] {
  const top = items.reduce((most, item) => Math.max(most, score(item)), -Infinity);
  return items.filter((item) => score(item) === top);
}

function explain({ value, line, passage }: Claim, count: number, tallies: readonly Claim[][]): string {
  if (tallies.length === 1) {
    const place = line.path && line.number ? `${line.path}:${line.number}` : `message ${passage.index + 1}`;
    return `It believes \`${value}\`, which it read in ${place}.`;
  }
  const tied = tallies.filter((tally) => tally.length === count).length > 1;
  const why = tied ? "no other is stated more often" : `it is stated most often (${count} times)`;
  return `It sees ${tallies.length} rival values and takes \`${value}\`, because ${why}.`;
}
