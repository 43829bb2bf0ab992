import type { TaskResult } from "../../trace/events.ts";

/** The bench will not go on, and says why. Nothing finished is lost. */
export class Refusal extends Error {
  override name = "Refusal";
  /** The trace of the interaction or method that is to blame. */
  readonly evidence: TaskResult | undefined;

  constructor(message: string, evidence?: TaskResult) {
    super(message);
    this.evidence = evidence;
  }
}
