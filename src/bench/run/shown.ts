import type { TaskResult } from "../../trace/events.ts";
import { ungraded } from "../../trace/ungraded.ts";
import { BUDGETS, type Phase } from "../release.ts";
import type { Outcome } from "./formats.ts";
import { meterOf } from "./meter.ts";

/** A trace in the form that the trace viewer shows. */
export function asTaskResult(
  question: string,
  phase: Phase,
  {
    trace,
    failure = null,
    durationMs = 0,
  }: Pick<Outcome, "trace"> & Partial<Pick<Outcome, "failure" | "durationMs">>,
): TaskResult {
  const { steps, tokens } = meterOf(trace, "");
  return ungraded(question, {
    failure,
    steps,
    tokens,
    seconds: durationMs / 1000,
    budget: BUDGETS[phase],
    trace,
  });
}
