import type { TaskResult } from "./events.ts";

type Ran = Pick<TaskResult, "failure" | "steps" | "tokens" | "seconds" | "budget" | "trace">;

/** A run with no expected answer, such as a lesson's script, in the shape that the trace views take. */
export function ungraded(
  question: string,
  { failure, steps, tokens, seconds, budget, trace }: Ran,
): TaskResult {
  return {
    question,
    expected: "",
    answer: null,
    passed: !failure,
    failure,
    steps,
    tokens,
    seconds,
    budget,
    trace,
  };
}
