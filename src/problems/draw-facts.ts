import type { Problem, TaskDraw } from "../engine/task.ts";
import type { Fact } from "../repo/repository.ts";
import { hashText, seeded } from "../repo/seeded.ts";

/** The share of a repository's facts that only visible tasks use. */
const VISIBLE_SHARE = 1 / 6;

export interface FactNeeds {
  /** Problems that give the same label and the same facts ask the same questions. */
  label: string;
  facts: readonly Fact[];
  /** Completes "This problem needs 23 …". */
  described: string;
}

/** One fact for each task. Whatever their seeds, a visible draw and a hidden one share none. */
export function drawFacts(
  { visibleCount, hiddenCount }: Pick<Problem, "visibleCount" | "hiddenCount">,
  { repository, seed, hidden }: TaskDraw,
  { label, facts, described }: FactNeeds,
): Fact[] {
  const needed = visibleCount + hiddenCount;
  if (facts.length < needed) {
    throw new Error(
      `${repository.name} has too few facts for this problem. It needs ${needed} ${described}, and the repository has ${facts.length}. Choose a larger Python repository, or the practice repository.`,
    );
  }
  const rank = ({ path, name }: Fact) => hashText(`${name} in ${path}`);
  const ranked = facts.toSorted((a, b) => rank(a) - rank(b));
  const share = Math.round(facts.length * VISIBLE_SHARE);
  const reserved = Math.min(Math.max(visibleCount, share), facts.length - hiddenCount);
  const pool = hidden ? ranked.slice(reserved) : ranked.slice(0, reserved);
  return seeded("facts", label, seed, hidden)
    .shuffled(pool)
    .slice(0, hidden ? hiddenCount : visibleCount);
}
