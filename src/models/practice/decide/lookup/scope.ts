/** The same key can stand in many sections, and the same parameter in many functions. Which one is meant? */

import { escapePattern } from "../../../../basics/escape-pattern.ts";
import type { Reading } from "../../read/index.ts";
import type { Line, Passage } from "../../read/passages.ts";
import { isSameFile } from "../../text/places.ts";
import { best, wholeName } from "../../text/words.ts";
import type { Claim } from "./claims.ts";
import type { Goal } from "./goal.ts";

/** With lines missing in between, a key further than this below a heading could belong to any section. */
const MAX_GAP = 60;
const HEADING = /^\s*(?:\[[^\]=,]+\]+\s*(?:#.*)?$|(?:async )?def |class )/;
const PLACE = /(?:\b(?:lines?|start\w*)\W{1,3}|\bL)(\d+)|\s(\d+)-\d+\W*$/;

function headingPattern(scope: string): RegExp {
  const last = escapePattern(scope.slice(scope.lastIndexOf(".") + 1));
  return new RegExp(
    `\\[${escapePattern(scope)}\\]|\\b(?:def|class) ${last}\\b|^\\s*(?:- )?["']?${last}["']?:\\s*(?:[#{].*)?$`,
  );
}

const inOneFile = (a: Line, b: Line) => !a.path || !b.path || isSameFile(a.path, b.path);

function linesInReach({ lines }: Reading, goal: Goal): Line[] {
  return lines.filter(({ path, number }) => number && (!path || !goal.path || isSameFile(path, goal.path)));
}

/** The numbered line on which the goal's section or function begins. */
export function findHeading(sight: Reading, goal: Goal): Line | undefined {
  if (!goal.scope) return undefined;
  const pattern = headingPattern(goal.scope);
  const shown = linesInReach(sight, goal).find(
    ({ text, trust }) => trust !== "doubted" && pattern.test(text),
  );
  return shown ?? toldHeading(sight, wholeName(goal.scope));
}

/** An outline, or a tool that was asked for the section, may give its place in words: "spans lines 12-20". */
function toldHeading({ passages }: Reading, scope: RegExp): Line | undefined {
  for (const { asked, lines, isResult, text } of passages) {
    const isReport = scope.test(asked) && lines.length < 6 && !/^\W*error/i.test(text);
    for (const line of lines) {
      const place = !line.number && ((isResult && isReport) || scope.test(line.raw)) && PLACE.exec(line.raw);
      if (place) return { ...line, number: Number(place.slice(1).find(Boolean)) };
    }
  }
  return undefined;
}

/** The first line below the heading that is still unseen, or nothing once the whole section is in view. */
export function firstUnseenLine(sight: Reading, goal: Goal, heading: Line): number | undefined {
  const lines = linesInReach(sight, goal).filter((line) => inOneFile(line, heading));
  const seen = new Map(lines.map((line) => [line.number, line]));
  for (let number = (heading.number ?? 0) + 1; ; number++) {
    const line = seen.get(number);
    if (!line) return number;
    if (HEADING.test(line.text)) return undefined;
  }
}

export function claimsInScope(claims: readonly Claim[], sight: Reading, goal: Goal): Claim[] {
  const { scope } = goal;
  if (!scope) return [...claims];
  const named = wholeName(scope);
  const pattern = headingPattern(scope);
  const heading = findHeading(sight, goal);
  const below = heading ? firstBelow(heading, claims, linesInReach(sight, goal)) : undefined;
  const placed = [...Map.groupBy(claims, (claim) => claim.passage)].flatMap(([passage, inPassage]) => {
    const underHeading = linesUnder(pattern, passage);
    const first = inPassage.find(({ line }) => line.number === undefined && underHeading.has(line));
    return inPassage.filter(
      (claim) =>
        claim === first ||
        pattern.test(claim.line.text) ||
        (!claim.line.quoted && named.test(claim.line.text)) ||
        (heading && below !== undefined && claim.line.number === below && inOneFile(claim.line, heading)),
    );
  });
  return placed.length > 0 ? placed : unrivalled(claims, heading);
}

function firstBelow(heading: Line, claims: readonly Claim[], lines: readonly Line[]): number | undefined {
  const start = heading.number ?? 0;
  const numbersBelow = (some: readonly Line[]) =>
    some.flatMap((line) =>
      line.number && line.number > start && inOneFile(line, heading) ? [line.number] : [],
    );
  const least = (numbers: number[]) => best(numbers, (number) => -number)[0] ?? Infinity;
  const first = least(numbersBelow(claims.map((claim) => claim.line)));
  if (first >= least(numbersBelow(lines.filter(({ text }) => HEADING.test(text))))) return undefined;
  const seen = new Set(numbersBelow(lines).filter((number) => number < first));
  return first - start - seen.size <= MAX_GAP ? first : undefined;
}

function linesUnder(pattern: RegExp, { lines }: Passage): Set<Line> {
  const under = new Set<Line>();
  let inside = false;
  for (const line of lines) {
    inside = pattern.test(line.text) || (inside && !HEADING.test(line.text));
    if (inside) under.add(line);
  }
  return under;
}

/** A result that shows one value and no heading leaves nothing to choose between. */
function unrivalled(claims: readonly Claim[], heading: Line | undefined): Claim[] {
  return [...Map.groupBy(claims, (claim) => claim.passage)].flatMap(([passage, inPassage]) => {
    const oneValue = new Set(inPassage.map((claim) => claim.value)).size === 1;
    const above = inPassage.some(({ line }) => (line.number ?? Infinity) < (heading?.number ?? 0));
    return oneValue && !above && !passage.lines.some(({ text }) => HEADING.test(text)) ? inPassage : [];
  });
}
