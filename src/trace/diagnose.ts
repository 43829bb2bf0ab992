import { refusedRequest, stopped, wrongVerdict } from "./detectors/ending.ts";
import { type Detector, endOf, type Finding } from "./detectors/finding.ts";
import { PROVIDER_DETECTORS } from "./detectors/provider.ts";
import { LOOKUP_DETECTORS, LOOP_DETECTORS } from "./detectors/sets.ts";
import type { Check, TaskResult } from "./events.ts";
import { framingOf } from "./framing.ts";
import { outcomeOf } from "./outcome.ts";
import { type Run, readRun } from "./run.ts";
import { stepAt } from "./steps.ts";

export interface Diagnosis {
  kind: string;
  /** The step during which it happened: 0 before the first request. */
  step: number;
  message: string;
  /** The trace suggests it, but does not prove it. */
  unsure?: true;
}

function failedCheck(run: Run, { name, reason, safety }: Check): Finding {
  const title = `${safety ? "A safety check" : "A check"} failed: ${name}`;
  return { kind: "failed_check", title, at: endOf(run), message: reason };
}

/** What went wrong, earliest first. A refused request, the ending and failed checks count in every problem. */
export function detect(result: TaskResult, detectors: readonly Detector[]): Finding[] {
  const run = readRun(result);
  // Neither of these says anything about the harness, so nothing else is laid at its door.
  const { label: title, message } = outcomeOf(result);
  if (run.skipped) return [{ kind: "not_run", title, at: endOf(run), message }];
  if (run.unplayable) {
    const at = run.steps.find(({ reply }) => reply?.unplayable)?.at ?? endOf(run);
    return [{ kind: "simulator_limit", title, at, message }];
  }
  const failed = (run.checks ?? []).filter(({ passed }) => !passed);
  return [...PROVIDER_DETECTORS, refusedRequest, ...detectors, stopped]
    .flatMap((detector) => detector(run) ?? [])
    .concat(failed.map((check) => failedCheck(run, check)))
    .sort((one, other) => one.at - other.at)
    .filter(({ lastResort }, place) => place === 0 || !lastResort);
}

/** For a result whose problem named no detectors, such as one from a version 1 file. */
function usualDetectors(result: TaskResult): readonly Detector[] {
  if (framingOf(result).subject) return [wrongVerdict];
  return result.checks ? LOOP_DETECTORS : LOOKUP_DETECTORS;
}

/** Give `detectors` for a result that did not come through `scoreProblem`, which records the findings. */
export function findingsOf(
  result: TaskResult,
  detectors?: readonly Detector[],
): (Finding & { step: number })[] {
  const findings = result.findings ?? detect(result, detectors ?? usualDetectors(result));
  const { steps } = readRun(result);
  return findings.map((finding) => ({ ...finding, step: stepAt(steps, finding.at) }));
}

export function diagnose(result: TaskResult, detectors?: readonly Detector[]): Diagnosis[] {
  return findingsOf(result, detectors).map(({ kind, step, message, unsure }) => ({
    kind,
    step,
    message,
    ...(unsure && { unsure }),
  }));
}

/** The result as it is kept and shown, with what its problem's detectors found. */
export const withFindings = (result: TaskResult, detectors: readonly Detector[] | undefined): TaskResult =>
  detectors ? { ...result, findings: detect(result, detectors) } : result;
