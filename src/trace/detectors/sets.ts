import { badHandOver } from "./ending.ts";
import type { Detector } from "./finding.ts";
import { evidenceCut, repeatedRequest, resultLost, stoppedEarly } from "./loop.ts";
import { forgotten, refusedWrite } from "./memory.ts";
import { questionDropped, questionNotSent } from "./question.ts";
import { badSource, unsupportedAnswer } from "./sources.ts";
import { hugeResult, oldResults, sideSteps } from "./spending.ts";
import { floundering, tooManyTools } from "./toolset.ts";

// In each set, causes come before their effects, which decides between findings at the same event.

/** What is a fault in any agent's loop, whatever its task. */
export const LOOP_DETECTORS: readonly Detector[] = [
  questionNotSent,
  questionDropped,
  resultLost,
  stoppedEarly,
  hugeResult,
  oldResults,
  sideSteps,
];

/** For a question with one expected value, and tools that change nothing. */
export const LOOKUP_DETECTORS: readonly Detector[] = [
  questionNotSent,
  questionDropped,
  tooManyTools,
  resultLost,
  stoppedEarly,
  hugeResult,
  evidenceCut,
  oldResults,
  sideSteps,
  badSource,
  floundering,
  repeatedRequest,
  refusedWrite,
  forgotten,
  badHandOver,
  unsupportedAnswer,
];
