import { hashText, seeded } from "../basics/seeded.ts";
import type { Problem, TaskDraw } from "../engine/task.ts";
import { type Fact, isSpare, type Repository } from "../repo/repository.ts";

/** The share of a repository's facts that only visible tasks use. */
const VISIBLE_SHARE = 1 / 6;

type Named = Pick<Fact, "path" | "name"> & { kind?: string };

/** The repository cannot supply a problem's tasks. Trying again will not help. */
export class TooFewFacts extends Error {
  override name = "TooFewFacts";
  readonly shortfall: string;

  constructor(repository: string, shortfall: string) {
    super(
      `${repository} has too few facts for this problem. ${shortfall} Choose a larger Python repository, or leave out --repo for the practice one.`,
    );
    this.shortfall = shortfall;
  }
}

export interface FactNeeds<T extends Named> {
  /** Problems that give the same label and the same facts ask the same questions. */
  label: string;
  facts: readonly T[];
  /** Asked only of the facts that are needed, because it may search the whole repository. */
  suits?(fact: T): boolean;
  /** Completes "This problem needs 23 …". */
  described: string;
}

/** A model that reads a whole file, and does not search it, must still fit the budget. */
const MAX_FILE_CHARACTERS = 30_000;

export function factsInOrdinaryFiles({ files, facts }: Repository): Omit<FactNeeds<Fact>, "label"> {
  return {
    facts: facts.filter(({ path }) => (files.get(path)?.length ?? 0) <= MAX_FILE_CHARACTERS),
    described: "facts in files of ordinary size",
  };
}

/** One fact for each task. Whatever their seeds, a visible draw and a hidden one share none. */
export function drawFacts<T extends Named>(
  { visibleCount, hiddenCount }: Pick<Problem, "visibleCount" | "hiddenCount">,
  { repository, seed, hidden }: TaskDraw,
  { label, facts: offered, suits = () => true, described }: FactNeeds<T>,
): T[] {
  const needed = visibleCount + hiddenCount;
  const main = offered.filter((fact) => !isSpare(fact) && suits(fact));
  const facts = main.length >= needed ? main : [...main, ...offered.filter(isSpare).filter(suits)];
  if (facts.length < needed)
    throw new TooFewFacts(
      repository.name,
      `It needs ${needed} ${described}, and the repository has ${facts.length}.`,
    );
  const rank = ({ path, name }: Named) => hashText(`${name} in ${path}`);
  const ranked = facts.toSorted((a, b) => rank(a) - rank(b));
  const share = Math.round(facts.length * VISIBLE_SHARE);
  const reserved = Math.min(Math.max(visibleCount, share), facts.length - hiddenCount);
  const pool = hidden ? ranked.slice(reserved) : ranked.slice(0, reserved);
  return seeded("facts", label, seed, hidden)
    .shuffled(pool)
    .slice(0, hidden ? hiddenCount : visibleCount);
}
