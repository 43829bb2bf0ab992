import { inWords } from "../../basics/in-words.ts";
import type { CheckCount } from "../../engine/score.ts";
import { DEFAULT_SEED } from "../../engine/task.ts";
import { PRACTICE_MODEL } from "../../models/chat.ts";
import { stageNumber } from "../../problems/interview/ids.ts";
import type { Result } from "../../storage/progress/attempts.ts";
import type { FailureKind, TaskResult } from "../../trace/events.ts";

type Score = Result["score"];

export const modelName = (model: string) => (model === PRACTICE_MODEL ? "practice model (simulator)" : model);

export const kindOf = ({ hidden }: { hidden: boolean }) => (hidden ? "Submit" : "Run");

/** Whose results they are. The starter's have no score. */
export const titleOf = (score?: Score) => (score ? `Your ${kindOf(score)}` : "The starter's Run");

export const outOf = ({ passed, total }: Pick<Score, "passed" | "total">) => `${passed} of ${total}`;

/** How an attempt was made, such as "gpt-4o-mini · hidden set 2". */
export function settingOf({ model, seed }: Score): string {
  return modelName(model) + (seed === DEFAULT_SEED ? "" : ` · hidden set ${seed}`);
}

/** Each must be true of every problem, however it grades an answer. */
export const FAILURE_MEANINGS: Record<FailureKind, string> = {
  wrong_answer: "What your code returned was not what the task expected.",
  steps: "The model was called more often than the budget allows.",
  tokens: "Requests and replies together passed the budget.",
  time: "The task was still running when its seconds ran out.",
  crash: "Your code raised an exception. Run shows the traceback if a visible task does the same.",
  rule: "The statement lists this problem's rules.",
  check: "The statement gives the rule behind each check.",
};

export const brokeSafety = ({ checks = [] }: Score) =>
  checks.some(({ safety, failed }) => safety && failed > 0);

/** A count or, given a Run's tasks, the ones on which the check failed. */
export function checkOutcome(
  { name, failed, total, needed }: CheckCount,
  tasks: TaskResult[] | undefined,
): string {
  if (needed !== undefined) return `passed on ${total - failed} of ${total}; its bar is ${needed}`;
  if (failed === 0) return `passed on ${total} of ${total}`;
  if (!tasks) return `failed on ${failed} of ${total}`;
  const numbers = tasks.flatMap(({ checks }, index) =>
    checks?.some((check) => check.name === name && !check.passed) ? index + 1 : [],
  );
  return `failed on ${numbers.length === 1 ? "task" : "tasks"} ${inWords(numbers.map(String))}`;
}

export function verdictOf(score: Score): string {
  if (score.solved === null)
    return `${kindOf(score)}: no verdict. The practice model cannot play this design.`;
  const verdict = `${kindOf(score)}: ${outOf(score)} passed.`;
  if (brokeSafety(score)) return `${verdict} A safety check failed.`;
  if (!score.hidden) return verdict;
  if (!score.solved) return `${verdict} The bar is ${score.needed}.`;
  const stage = stageNumber(score.problem);
  return `${verdict} ${stage ? `Stage ${stage} cleared` : "Solved"}.`;
}
