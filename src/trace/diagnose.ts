import { badHandOver, refusedRequest, stopped, wrongVerdict } from "./detectors/ending.ts";
import type { Detector, Finding, FindingKind } from "./detectors/finding.ts";
import { evidenceCut, questionNotSent, repeatedRequest, resultLost, stoppedEarly } from "./detectors/loop.ts";
import { forgotten, refusedWrite } from "./detectors/memory.ts";
import { badSource, unsupportedAnswer } from "./detectors/sources.ts";
import { hugeResult, oldResults } from "./detectors/spending.ts";
import { floundering, tooManyTools } from "./detectors/toolset.ts";
import type { TaskResult } from "./events.ts";
import { readRun } from "./run.ts";
import { stepAt } from "./steps.ts";

export interface Diagnosis {
  kind: FindingKind;
  /** The step during which it happened: 0 before the first request. */
  step: number;
  message: string;
}

/** Causes come before their effects, which decides between findings at the same event. */
const HARNESS_DETECTORS: Detector[] = [
  questionNotSent,
  tooManyTools,
  resultLost,
  stoppedEarly,
  hugeResult,
  evidenceCut,
  oldResults,
  badSource,
  floundering,
  repeatedRequest,
  refusedWrite,
  forgotten,
  refusedRequest,
  badHandOver,
  unsupportedAnswer,
  stopped,
];

const EVALUATOR_DETECTORS: Detector[] = [wrongVerdict, refusedRequest, stopped];

/** After any other finding, these would only say again that the answer was wrong. */
const LAST_RESORTS: FindingKind[] = ["unsupported_answer", "empty_answer"];

/** What went wrong, earliest first, each with the event to look at. */
export function findingsOf(result: TaskResult): (Finding & Diagnosis)[] {
  const run = readRun(result);
  return (run.judged ? EVALUATOR_DETECTORS : HARNESS_DETECTORS)
    .flatMap((detect) => detect(run) ?? [])
    .sort((one, other) => one.at - other.at)
    .filter(({ kind }, place) => place === 0 || !LAST_RESORTS.includes(kind))
    .map((finding) => ({ ...finding, step: stepAt(run.steps, finding.at) }));
}

export function diagnose(result: TaskResult): Diagnosis[] {
  return findingsOf(result).map(({ kind, step, message }) => ({ kind, step, message }));
}
