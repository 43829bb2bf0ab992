import { hashText, seeded } from "../basics/seeded.ts";
import type { Problem, TaskDraw } from "../engine/task.ts";
import type { Fact, Repository } from "../repo/repository.ts";

/** The share of a repository's facts that only visible tasks use. */
const VISIBLE_SHARE = 1 / 6;

type Named = Pick<Fact, "path" | "name">;

export interface FactNeeds<T extends Named> {
  /** Problems that give the same label and the same facts ask the same questions. */
  label: string;
  facts: readonly T[];
  /** Completes "This problem needs 23 …". */
  described: string;
}

/** A model that reads a whole file, and does not search it, must still fit the budget. */
const MAX_FILE_CHARACTERS = 30_000;

export function factsInOrdinaryFiles({ files, facts }: Repository): Omit<FactNeeds<Fact>, "label"> {
  return {
    facts: facts.filter(({ path }) => (files.get(path)?.length ?? 0) <= MAX_FILE_CHARACTERS),
    described: "constants, defaults or settings in files of ordinary size",
  };
}

/** One fact for each task. Whatever their seeds, a visible draw and a hidden one share none. */
export function drawFacts<T extends Named>(
  { visibleCount, hiddenCount }: Pick<Problem, "visibleCount" | "hiddenCount">,
  { repository, seed, hidden }: TaskDraw,
  { label, facts, described }: FactNeeds<T>,
): T[] {
  const needed = visibleCount + hiddenCount;
  if (facts.length < needed) {
    throw new Error(
      `${repository.name} has too few facts for this problem. It needs ${needed} ${described}, and the repository has ${facts.length}. Choose a larger Python repository, or the practice repository.`,
    );
  }
  const rank = ({ path, name }: Named) => hashText(`${name} in ${path}`);
  const ranked = facts.toSorted((a, b) => rank(a) - rank(b));
  const share = Math.round(facts.length * VISIBLE_SHARE);
  const reserved = Math.min(Math.max(visibleCount, share), facts.length - hiddenCount);
  const pool = hidden ? ranked.slice(reserved) : ranked.slice(0, reserved);
  return seeded("facts", label, seed, hidden)
    .shuffled(pool)
    .slice(0, hidden ? hiddenCount : visibleCount);
}
