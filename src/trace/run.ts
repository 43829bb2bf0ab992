import { type Conversation, conversationsOf } from "./conversations.ts";
import { type Delivery, deliveriesOf } from "./deliveries.ts";
import type { TaskResult } from "./events.ts";
import { provenanceOf } from "./provenance.ts";
import { type Step, stepsOf } from "./steps.ts";

/** A task's result, with the readings of its trace that every view starts from. */
export interface Run extends Omit<TaskResult, "steps"> {
  steps: Step[];
  /** In the order in which they start. */
  conversations: Conversation[];
  deliveries: Delivery[];
}

const known = new WeakMap<TaskResult, Run>();

export function readRun(result: TaskResult): Run {
  let run = known.get(result);
  if (!run) {
    const provenance = provenanceOf(result);
    const { steps, sessions } = stepsOf(result, provenance);
    const deliveries = deliveriesOf(result.trace, steps, provenance);
    run = { ...result, steps, conversations: conversationsOf(sessions), deliveries };
    known.set(result, run);
  }
  return run;
}

/** Absent when the run had only one, so that there is nothing to tell apart. */
export const conversationOf = ({ conversations }: Run, step: Step): Conversation | undefined =>
  conversations.length > 1 ? conversations.find(({ steps }) => steps.includes(step)) : undefined;
