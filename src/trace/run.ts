import { type Delivery, deliveriesOf } from "./deliveries.ts";
import type { TaskResult } from "./events.ts";
import { type Step, stepsOf } from "./steps.ts";

/** A task's result, with the two readings of its trace that every view starts from. */
export interface Run extends Omit<TaskResult, "steps"> {
  steps: Step[];
  deliveries: Delivery[];
}

const known = new WeakMap<TaskResult, Run>();

export function readRun(result: TaskResult): Run {
  let run = known.get(result);
  if (!run) {
    const steps = stepsOf(result);
    run = { ...result, steps, deliveries: deliveriesOf(result.trace, steps) };
    known.set(result, run);
  }
  return run;
}
