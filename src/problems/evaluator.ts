import type { Stage } from "../engine/task.ts";

/** Calls `evaluate(PARAMETER)`, which must return one of `verdicts`. */
export function evaluateStage(
  parameter: string,
  given: unknown,
  verdicts: readonly (string | boolean)[],
): Stage {
  return { answers: true, begin: () => ({ driver: "evaluator", input: { parameter, given, verdicts } }) };
}
