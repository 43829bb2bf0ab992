/** What problems 19 and 20 both check and diagnose: a reply that failed, or that did not arrive whole. */
import type { Grade } from "../../engine/task.ts";
import { textOf } from "../../models/chat.ts";
import { gradeAnswer } from "../../trace/answer.ts";
import type { Detector } from "../../trace/detectors/finding.ts";
import type { Trace } from "../../trace/events.ts";
import type { Run } from "../../trace/run.ts";
import { isDead, isUnfinished, unfinishedCallRun } from "../../trace/unfinished.ts";
import { callText, clip, quote } from "../../trace/wording.ts";

export const BLOCKED = "BLOCKED";

export const crashOf = ({ trace }: Run) => trace.findLast((event) => event.type === "crash");

function whatRan(trace: Trace): { at: number; sentence: string } | undefined {
  const ran = unfinishedCallRun(trace);
  if (!ran) return undefined;
  const { at, event, asker } = ran;
  const fault = isDead(asker)
    ? `The stream of step ${asker.step} died before its \`finish_reason\``
    : `The reply of step ${asker.step} ended with \`finish_reason\` “length”`;
  return {
    at,
    sentence: `${fault}, but the harness ran \`${clip(callText(event.name, event.args))}\` from it.`,
  };
}

export function noUnfinishedCall(name: string, trace: Trace): Grade {
  const ran = whatRan(trace);
  return { name, passed: !ran, reason: ran?.sentence ?? "Every call that was run came from a whole reply." };
}

export const unfinishedCall: Detector = ({ trace }) => {
  const ran = whatRan(trace);
  const advice =
    "Look at how a reply ended before you run any of its calls, even one whose arguments look whole.";
  const title = "A call from an unfinished reply was run";
  return ran && { kind: "unfinished_call_run", title, at: ran.at, message: `${ran.sentence} ${advice}` };
};

export const unfinishedAnswer: Detector = ({ passed, answer, expected, steps }) => {
  const last = steps.at(-1);
  if (passed || answer === null || !last?.reply || !isUnfinished(last.event)) return undefined;
  if (gradeAnswer(answer, expected) || gradeAnswer(answer, BLOCKED)) return undefined;
  const fault = isDead(last.event)
    ? `The stream of step ${last.number} ended with no \`finish_reason\``
    : `The reply of step ${last.number} was cut off${last.reply.message.tool_calls ? "" : ` after ${quote(textOf(last.reply.message))}`}, and its \`finish_reason\` said so`;
  const message = `${fault}. The harness took it for the answer, and returned ${answer.trim() ? quote(answer) : "nothing"}. Ask again.`;
  return { kind: "half_an_answer", title: "Half a reply was taken for the answer", at: last.at, message };
};

/** The crash came straight after the provider failed, and is that failure in some SDK's words. */
export const uncaughtError: Detector = (run) => {
  const crash = crashOf(run);
  const at = run.trace.findLastIndex(({ type }) => /^(?:model|provider_error|tool)$/.test(type));
  const event = run.trace[at];
  const isProviders = /ProviderError|API\w*Error|RateLimit|InternalServer|Overloaded|\b(?:429|50[03])\b/;
  if (!crash || !isProviders.test(crash.message)) return undefined;
  const found = { kind: "error_not_caught", title: "A provider’s error ended the run", at };
  if (event?.type === "provider_error") {
    const message = `The provider answered ${event.status}, and the exception left \`run\`. Such errors usually pass: catch it, wait, and send the same request again. When you give up, return \`${BLOCKED}\`.`;
    return { ...found, message };
  }
  if (!isDead(event)) return undefined;
  const message =
    "The stream died, and the exception left `run`. It is raised while you read the chunks, so the `try` must be around that loop. Drop what has arrived, and ask again.";
  return { ...found, message };
};
