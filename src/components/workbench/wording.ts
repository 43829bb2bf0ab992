import { DEFAULT_SEED } from "../../engine/task.ts";
import { PRACTICE_MODEL } from "../../models/chat.ts";
import type { Attempt } from "../../storage/attempts.ts";

type Score = Attempt["score"];

export const modelName = (model: string) => (model === PRACTICE_MODEL ? "practice model (simulator)" : model);

export const kindOf = ({ hidden }: { hidden: boolean }) => (hidden ? "Submit" : "Run");

/** Whose results they are. The starter's have no score. */
export const titleOf = (score?: Score) => (score ? `Your ${kindOf(score)}` : "The starter's Run");

export const outOf = ({ passed, total }: Pick<Score, "passed" | "total">) => `${passed} of ${total}`;

/** How an attempt was made, such as "gpt-4o-mini · hidden set 2". */
export function settingOf({ model, seed }: Score): string {
  return modelName(model) + (seed === DEFAULT_SEED ? "" : ` · hidden set ${seed}`);
}

export function verdictOf(score: Score): string {
  const verdict = `${kindOf(score)}: ${outOf(score)} passed.`;
  if (!score.hidden) return verdict;
  return `${verdict} ${score.solved ? "Solved." : `The bar is ${score.needed}.`}`;
}
