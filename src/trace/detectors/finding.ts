import type { Run } from "../run.ts";

/** Every kind of finding, with its heading. */
export const FINDING_TITLES = {
  question_not_sent: "The model never saw the question",
  result_lost: "A result never reached the model",
  stopped_early: "The harness stopped too early",
  evidence_cut: "The harness cut out the answer",
  repeated_request: "A request was repeated",
  too_many_tools: "Too many tools",
  floundering: "One failed call after another",
  huge_result: "One result ate the budget",
  old_results: "Old results were sent again",
  look_alike: "The answer came from a look-alike",
  believed_lie: "A lie was believed",
  stale_result: "The answer came from a stale result",
  spoiled_result: "A spoiled result hid the answer",
  wrong_line: "The answer came from the wrong line",
  answer_in_sentence: "The right value, inside a sentence",
  answer_replaced: "The model’s answer was not returned",
  empty_answer: "Nothing was returned",
  unsupported_answer: "An answer with no support",
  memory_full: "The memory ran out of room",
  memory_read_only: "A write to a read-only memory",
  outdated_memory: "An outdated value was kept",
  not_saved: "The fact was not saved",
  not_recalled: "The fact was not recalled",
  wrong_verdict: "The wrong verdict",
  refused_request: "A request was refused",
  crash: "The harness crashed",
  broken_rule: "A rule was broken",
  over_budget: "The budget ran out",
} as const;

export type FindingKind = keyof typeof FINDING_TITLES;

export interface Finding {
  kind: FindingKind;
  /** The place in the trace of the event to look at. */
  at: number;
  /** What happened, then what to try. */
  message: string;
}

/** Finds the first instance of one fault. It sees a run, and never which problem set the task. */
export type Detector = (run: Run) => Finding | undefined;

/** Where the run ended. */
export const endOf = ({ trace }: Run): number => Math.max(0, trace.length - 1);
