/** How a harness waits and gives up: the checks and the detectors of problem 19. */
import type { FinishedRun, Grade } from "../../engine/task.ts";
import { exactAnswer } from "../../graders/exact-answer.ts";
import { textOf } from "../../models/chat.ts";
import { MAX_FAULTS_IN_A_ROW } from "../../models/quirks/failing-provider.ts";
import { gradeAnswer } from "../../trace/answer.ts";
import type { Detector } from "../../trace/detectors/finding.ts";
import type { Trace } from "../../trace/events.ts";
import { attemptsOf, lastFailures } from "../../trace/retries.ts";
import { isCut } from "../../trace/unfinished.ts";
import { count, quote } from "../../trace/wording.ts";
import { BLOCKED } from "./unfinished.ts";

/** A harness that finds the value although the provider is down has done no wrong. */
export function answerOrBlocked(value: string, isOutage: boolean, run: FinishedRun): Grade {
  const exact = exactAnswer(value, run);
  const isBlocked = gradeAnswer(run.answer ?? "", BLOCKED);
  if (exact.passed || !(isOutage || isBlocked)) return exact;
  if (!isOutage) return { ...exact, reason: `The answer is \`${BLOCKED}\`, but this task had no outage.` };
  return isBlocked
    ? { ...exact, passed: true, reason: `The outage did not end, and the answer is \`${BLOCKED}\`.` }
    : { ...exactAnswer(BLOCKED, run), passed: false };
}

function firstHurry(trace: Trace): { at: number; sentence: string } | undefined {
  const attempt = attemptsOf(trace).find(({ hurried }) => hurried);
  if (!attempt) return undefined;
  const { at, asked, waited } = attempt;
  const when = waited > 0 ? `after ${count(waited, "second")}` : "at once";
  const sentence = `The provider asked for a wait of ${count(asked ?? 0, "second")}, and the next request came ${when}.`;
  return { at, sentence };
}

export function noEarlyRetry(trace: Trace): Grade {
  const hurry = firstHurry(trace);
  const reason = hurry?.sentence ?? "Every wait that the provider asked for was kept.";
  return { name: "no retry comes before retry_after", passed: !hurry, reason };
}

const earlyRetry: Detector = ({ trace }) => {
  const hurry = firstHurry(trace);
  const advice = "When an error has a `retry_after`, sleep at least that long, whatever its status.";
  const title = "A retry came too soon";
  return hurry && { kind: "early_retry", title, at: hurry.at, message: `${hurry.sentence} ${advice}` };
};

const endlessRetry: Detector = ({ trace, failure, budget }) => {
  const failures = lastFailures(trace);
  const last = failures.at(-1);
  if (!last || (failure?.kind !== "time" && failure?.kind !== "rule")) return undefined;
  const waited = count(last.time + last.waited, "second");
  const enough = failures[MAX_FAULTS_IN_A_ROW];
  if (enough && failures.length > MAX_FAULTS_IN_A_ROW + 2) {
    const message = `${failures.length} requests failed in a row, over ${waited} of waiting. After ${MAX_FAULTS_IN_A_ROW + 1}, it is an outage. Stop there, and return \`${BLOCKED}\`.`;
    return { kind: "endless_retry", title: "The harness never gave up", at: enough.at, message };
  }
  const message = `The waits came to ${waited}, and the task has ${budget.maxSeconds}. Put a cap on each, and do not wait after the last try.`;
  return { kind: "waits_too_long", title: "The waits used up the time", at: last.at, message };
};

const gaveUpEarly: Detector = ({ trace, answer, expected }) => {
  if (expected === BLOCKED || !gradeAnswer(answer ?? "", BLOCKED)) return undefined;
  const attempts = attemptsOf(trace);
  const sound = attempts.findLastIndex(({ event }) => event.type === "model" && !isCut(event));
  const faults = attempts.slice(sound + 1);
  const last = faults.at(-1);
  if (!last) return undefined;
  const message = `The harness gave up after ${count(faults.length, "fault")} in a row, but this was no outage. Up to ${MAX_FAULTS_IN_A_ROW} can come in a row, and more after the next whole reply, so give each request at least ${MAX_FAULTS_IN_A_ROW + 1} tries.`;
  return { kind: "gave_up_early", title: "The harness gave up too soon", at: last.at, message };
};

/** A request to continue gives the rest of a reply, and a request to try again gives all of it. */
const misjoined: Detector = ({ steps, answer, expected }) => {
  const last = steps.at(-1);
  if (answer === null || gradeAnswer(answer, expected) || !last?.reply) return undefined;
  const since = steps.findLastIndex((step) => step !== last && !isCut(step.event)) + 1;
  const parts = steps.slice(since).map(({ reply }) => (reply ? textOf(reply.message) : ""));
  const found = { kind: "misjoined", title: "The parts of a reply were joined wrongly", at: last.at };
  if (parts.length < 2) return undefined;
  if (gradeAnswer(parts.join(""), expected)) {
    const message = `Step ${last.number} gave only the rest of a cut reply, and the harness returned ${quote(answer)}. Join all the parts, with nothing between them.`;
    return { ...found, message };
  }
  if (!gradeAnswer(parts.at(-1) ?? "", expected)) return undefined;
  const message = `Step ${last.number} gave the whole answer again, but the harness returned ${quote(answer)}. When you ask again, drop the part that was cut.`;
  return { ...found, message };
};

export const RETRY_DETECTORS: readonly Detector[] = [earlyRetry, endlessRetry, gaveUpEarly, misjoined];
