import type { Attempt } from "../../storage/progress/attempts.ts";
import { FAILURE_KINDS } from "../../trace/events.ts";
import { FAILURE_LABELS } from "../../trace/wording.ts";

export interface Setback {
  /** A check's name, or another way in which tasks failed. */
  name: string;
  isCheck: boolean;
  /** In how many Runs and Submits. */
  times: number;
}

/** What failed on the way, the most frequent first. */
export function setbacksOf(attempts: Pick<Attempt, "score">[]): Setback[] {
  const met = attempts.flatMap(({ score: { checks = [], failures } }) => [
    ...checks.filter(({ failed }) => failed > 0).map(({ name }) => ({ name, isCheck: true })),
    ...FAILURE_KINDS.filter((kind) => kind !== "check" && failures[kind]).map((kind) => ({
      name: FAILURE_LABELS[kind],
      isCheck: false,
    })),
  ]);
  return [...Map.groupBy(met, ({ name }) => name)]
    .map(([name, all]) => ({ name, isCheck: all.some(({ isCheck }) => isCheck), times: all.length }))
    .sort((one, other) => other.times - one.times);
}
