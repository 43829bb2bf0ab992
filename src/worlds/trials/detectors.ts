import { type Detector, endOf } from "../../trace/detectors/finding.ts";
import { comparisonOf, intervalText, points } from "../../trace/trials.ts";
import { TRIAL_BUDGET } from "./toolbox.ts";

export const NO_EVIDENCE = "no evidence";

export const falseAlarm: Detector = (run) => {
  const compared = comparisonOf(run.trace);
  if (run.failure?.kind !== "check" || run.answer === NO_EVIDENCE || !compared) return undefined;
  const { gain, margin, marginByTrial, tasks, batches, trials } = compared;
  const found = (kind: string, title: string, message: string) => ({ kind, title, message, at: endOf(run) });
  const seen = `B was ${points(gain)} points against A.`;
  if (batches > 2 && trials < TRIAL_BUDGET) {
    const message = `${seen} The evaluator stopped after ${batches} batches, with ${TRIAL_BUDGET - trials} trials unused. If it looked after each one, every look was another chance for noise to pass the test.`;
    return {
      ...found("stopped_at_a_good_look", "It stopped when the numbers looked good", message),
      unsure: true,
    };
  }
  if (Math.abs(gain) > margin) {
    const message = `${seen} The 95% interval, ${intervalText(compared)}, leaves out zero, so a sound test would agree with you. That happens to about one equal pair in twenty, and the bar allows for it.`;
    return found("bad_luck", "The sample misleads", message);
  }
  const interval = `Over the ${tasks.length} tasks, the 95% interval is ${intervalText(compared)}, which includes zero.`;
  if (Math.abs(gain) > marginByTrial) {
    const message = `${seen} That looks clear only if all ${trials} trials are counted as independent, but repeats of one task mostly agree. ${interval}`;
    return found("repeats_counted", "The lead rests on a few tasks", message);
  }
  return found("noise_as_gain", "Noise was taken for a difference", `${seen} ${interval}`);
};

export const missedDifference: Detector = (run) => {
  if (run.failure?.kind !== "check" || run.answer !== NO_EVIDENCE) return undefined;
  const compared = comparisonOf(run.trace);
  const message = compared
    ? `Over ${compared.tasks.length} tasks and ${compared.trials} of the ${TRIAL_BUDGET} trials, the 95% interval is ${intervalText(compared)}. ${Math.abs(compared.gain) > compared.margin ? "That leaves out zero, so the evidence was there." : "That includes zero. More tasks narrow it most, and more repeats help a little."}`
    : "The two agents were never run on the same tasks, so nothing could be compared.";
  return { kind: "difference_missed", title: "A real difference was missed", message, at: endOf(run) };
};
