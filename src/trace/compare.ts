import type { Card, Role } from "./card.ts";
import type { TaskResult } from "./events.ts";
import { contentKey } from "./message-changes.ts";
import { optionsOf } from "./options.ts";
import { readRun } from "./run.ts";
import { type Section, sectionsOf } from "./sections.ts";

export type Difference =
  "request" | "options" | "tools on offer" | "reply" | "results" | "ending" | "only one run";

export interface ComparedSection {
  key: string;
  title: string;
  before: Section | undefined;
  after: Section | undefined;
  /** Empty when both runs did the same here. Call ids, line numbers, times and prints do not count. */
  differences: Difference[];
}

const said = (cards: Card[], roles: Role[]) =>
  cards.filter(({ role }) => roles.includes(role)).map(({ subject, text, calls }) => [subject, text, calls]);

const ASPECTS: [Difference, (section: Section) => unknown][] = [
  ["request", ({ step }) => step?.event.request.messages.map(contentKey)],
  ["options", ({ step }) => step && optionsOf(step.event.request)],
  ["tools on offer", ({ step }) => step?.event.request.tools],
  ["reply", ({ cards }) => said(cards, ["model"])],
  ["results", ({ cards }) => said(cards, ["tool", "memory"])],
  ["ending", ({ cards }) => said(cards, ["answer", "stop"])],
];

function differences(before: Section | undefined, after: Section | undefined): Difference[] {
  if (!before || !after) {
    const onlyPrints = (before ?? after)?.cards.every(({ role }) => role === "print");
    return onlyPrints ? [] : ["only one run"];
  }
  const differs = (read: (section: Section) => unknown) =>
    JSON.stringify(read(before)) !== JSON.stringify(read(after));
  return ASPECTS.filter(([, read]) => differs(read)).map(([name]) => name);
}

/** Both runs' sections, step beside step and end beside end. */
export function compareRuns(before: TaskResult, after: TaskResult): ComparedSection[] {
  const [old, now] = [sectionsOf(readRun(before)), sectionsOf(readRun(after))];
  const rows: ComparedSection[] = [];
  const add = (one: Section | undefined, other: Section | undefined) => {
    const { key, title } = (one ?? other) as Section;
    rows.push({ key, title, before: one, after: other, differences: differences(one, other) });
  };
  let next = 0;
  for (const section of now) {
    const match = old.findIndex(({ key }, index) => index >= next && key === section.key);
    for (; next < match; next++) add(old[next], undefined);
    add(match < 0 ? undefined : old[next++], section);
  }
  for (const section of old.slice(next)) add(section, undefined);
  return rows;
}

/** The same task in another Run, if that Run had it. */
export function sameTask(task: TaskResult, index: number, others: TaskResult[]): TaskResult | undefined {
  const fits = (other: TaskResult | undefined) =>
    other?.question === task.question && other.expected === task.expected;
  return [others[index], ...others].find(fits);
}
