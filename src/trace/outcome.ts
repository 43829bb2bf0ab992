import type { TaskResult } from "./events.ts";
import { framingOf } from "./framing.ts";
import { FAILURE_LABELS } from "./wording.ts";

export interface Outcome {
  /** `warn` is for a task that says nothing of the harness. */
  tone: "pass" | "fail" | "warn";
  label: string;
  message: string;
}

export const NOT_RUN = "Not run";
export const SIMULATOR_LIMIT = "The simulator’s limit";

export const limitText = (unplayable: string): string =>
  `The practice model could not follow this design. ${unplayable.replace(/[^.]$/, "$&.")} That is no fault of the harness: try it on a real model.`;

/** How a task ended, in the words that every view uses. */
export function outcomeOf(task: TaskResult): Outcome {
  const { failure, skipped, unplayable } = task;
  if (!failure) return { tone: "pass", label: "Passed", message: framingOf(task).passedText };
  if (skipped) return { tone: "warn", label: NOT_RUN, message: failure.message };
  if (unplayable) return { tone: "warn", label: SIMULATOR_LIMIT, message: limitText(unplayable) };
  const unsafe = task.checks?.some(({ safety, passed }) => safety && !passed);
  return {
    tone: "fail",
    label: unsafe ? "Failed a safety check" : FAILURE_LABELS[failure.kind],
    message: failure.message,
  };
}
