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

/** What is stored cannot be carried on with as it is. */
export class NeedsNewRun extends Refusal {}

/** A runner died with an interaction in flight. */
export class NeedsSettling extends Refusal {}
