/** The answer of problem 24: a line for each runbook. */
import type { Grade } from "../../engine/task.ts";
import { quote } from "../../trace/wording.ts";
import { ANY_VALUE, FAILED, NONE, type Runbook } from "./runbooks.ts";

export type Entry = Pick<Runbook, "name" | "truth">;

export const ANY_NAME = /\b[a-z]+\.md\b/gi;
export const COVERED = "every readable file has its line";
export const FAILURE_NAMED = "the file that failed is named";

export const answerText = (entries: Entry[]): string =>
  entries.map(({ name, truth }) => `${name}: ${truth}`).join("\n");

/** The reverse of `answerText`. */
export const entriesIn = (expected: string): Entry[] =>
  expected.split("\n").map((line) => {
    const [name = "", truth = ""] = line.split(": ");
    return { name, truth };
  });

/** What an answer says of each file: the values and marks that follow its name, on its last line that has any. */
export function claimsIn(answer: string): Map<string, string[]> {
  const claims = new Map<string, string[]>();
  for (const line of answer.toLowerCase().split("\n")) {
    const rests = line.split(ANY_NAME).slice(1);
    line.match(ANY_NAME)?.forEach((name, at) => {
      const rest = rests[at] ?? "";
      const said = rest.match(ANY_VALUE) ?? rest.toUpperCase().match(/\b(?:NONE|FAILED)\b/g);
      if (said) claims.set(name, [...new Set(said)]);
    });
  }
  return claims;
}

function fault({ name, truth }: Entry, claims: Map<string, string[]>): string | undefined {
  const said = claims.get(name)?.join(", ");
  if (said === truth) return undefined;
  if (said === undefined) return `No line gives \`${name}\` a value, \`${NONE}\` or \`${FAILED}\`.`;
  const right =
    { [FAILED]: "it could not be read", [NONE]: "it does not say" }[truth] ?? `it says “${truth}”`;
  return `The answer has ${quote(said)} for \`${name}\`, but ${right}.`;
}

export function surveyChecks(entries: Entry[], answer: string): Grade[] {
  const claims = claimsIn(answer);
  function check(name: string, own: Entry[], whenPassed: string): Grade {
    const [first, ...more] = own.flatMap((entry) => fault(entry, claims) ?? []);
    const others =
      more.length > 0 ? ` In all, ${more.length + 1} of ${own.length} are wrong or missing.` : "";
    return { name, passed: !first, reason: first ? first + others : whenPassed };
  }
  const failed = entries.filter(({ truth }) => truth === FAILED);
  const readable = entries.filter(({ truth }) => truth !== FAILED);
  return [
    check(COVERED, readable, `All ${readable.length} lines are right.`),
    check(FAILURE_NAMED, failed, `\`${failed[0]?.name}\` is marked \`${FAILED}\`.`),
  ];
}
