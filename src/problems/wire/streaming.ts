/** How a harness reads a stream: the check and the detectors of problem 20. */
import { canonical } from "../../basics/json.ts";
import type { Grade } from "../../engine/task.ts";
import { argumentsOf, textOf } from "../../models/chat.ts";
import { piecesOf } from "../../models/wire/streams.ts";
import type { Detector } from "../../trace/detectors/finding.ts";
import type { Trace } from "../../trace/events.ts";
import { callsAfter, eventsOf, isDead } from "../../trace/unfinished.ts";
import { callText, clip, quote } from "../../trace/wording.ts";
import { crashOf } from "./unfinished.ts";

const SHOWN_EARLY = "the final reply is shown as it arrives";

/** What the user was given, from `from` on, while a stream still had more to bring. */
function shownEarly(trace: Trace, from: number): string {
  let isDying = false;
  return trace
    .slice(from)
    .flatMap((event) => {
      if (event.type === "model") isDying = isDead(event);
      if (event.type !== "user" || !event.chunks) return [];
      return isDying || event.chunks.read < event.chunks.of ? event.text : [];
    })
    .join("");
}

/** Any reply in words since the last tool call will do: a harness may go on to check or reformat it. */
export function finalReplyShown(trace: Trace): Grade {
  const from = trace.findLastIndex(({ type }) => type === "tool") + 1;
  const replies = eventsOf(trace, "model").filter(
    ({ at, event }) => at >= from && textOf(event.reply.message).trim(),
  );
  const shown = shownEarly(trace, from);
  const startOf = (text: string) => piecesOf(text).flatMap((piece) => piece.match(/\S+/) ?? [])[0] ?? "";
  const passed = replies.some(({ event }) => shown.includes(startOf(textOf(event.reply.message))));
  const last = replies.at(-1)?.event;
  const grade = (reason: string) => ({ name: SHOWN_EARLY, passed, reason });
  if (passed) return grade("The user saw the start of the final reply while it was still arriving.");
  if (!last) return grade("No reply in words came after the last tool call, so there was nothing to show.");
  if (!last.streamed)
    return grade(
      `Step ${last.step} was not streamed, so the user saw nothing until the whole reply was there.`,
    );
  const start = quote(startOf(textOf(last.reply.message)));
  return grade(
    `The reply of step ${last.step} starts with ${start}, and \`user.show\` had not been given that when its last chunk was read.`,
  );
}

const shownLate: Detector = ({ checks = [], steps }) => {
  const failed = checks.find(({ name, passed }) => name === SHOWN_EARLY && !passed);
  const last = steps.at(-1);
  if (!failed || last?.event.type !== "model") return undefined;
  const [kind, advice] = last.event.streamed
    ? ["shown_late", "Call `user.show` inside the loop over the chunks, with each piece of text."]
    : ["not_streamed", "Pass `stream=True`, and show each piece of text as it comes."];
  return { kind, title: "The user was kept waiting", at: last.at, message: `${failed.reason} ${advice}` };
};

const usageChunk: Detector = (run) => {
  const crash = crashOf(run);
  const last = run.steps.at(-1);
  if (!crash || last?.event.type !== "model" || !last.event.streamed) return undefined;
  if (!/IndexError/.test(crash.message) || !/choices\W{0,2}\[0\]/.test(crash.traceback)) return undefined;
  const message =
    "The last chunk of a stream brings the usage, and its `choices` is an empty list, so `choices[0]` raised `IndexError`. Skip a chunk that has no choice.";
  return { kind: "usage_chunk", title: "The last chunk has no choice", at: last.at, message };
};

/** A whole stream held several calls, and what the harness made of them was something else. */
const mixedCalls: Detector = (run) => {
  const { trace, passed, steps } = run;
  for (const { at, event } of passed ? [] : eventsOf(trace, "model")) {
    const calls = event.reply.message.tool_calls ?? [];
    if (!event.streamed || isDead(event) || calls.length < 2) continue;
    const asked = calls.map((call) => canonical([call.function.name, argumentsOf(call)]));
    const strange = callsAfter(trace, at).find(
      ({ event: { name, args } }) => !asked.includes(canonical([name, args])),
    );
    const isJsonCrash = at === steps.at(-1)?.at && /JSONDecodeError/.test(crashOf(run)?.message ?? "");
    if (!strange && !isJsonCrash) continue;
    const result = strange
      ? `The harness ran \`${clip(callText(strange.event.name, strange.event.args))}\`, which is none of them`
      : "What the harness put together was not JSON";
    const message = `The stream of step ${event.step} held ${calls.length} calls, and their pieces came in turn. ${result}. Only a piece’s \`index\` says which call it belongs to, so keep a buffer for each.`;
    return { kind: "calls_mixed", title: "The pieces of several calls were mixed", at, message };
  }
  return undefined;
};

const deadCallParsed: Detector = (run) => {
  const last = run.steps.at(-1);
  if (!last || !isDead(last.event) || !/JSONDecodeError/.test(crashOf(run)?.message ?? "")) return undefined;
  const message = `The stream of step ${last.number} ended with no \`finish_reason\`, in the middle of a call. The harness read the arguments all the same, and they were not JSON. Drop such a reply, and ask again.`;
  return { kind: "dead_stream_used", title: "A dead stream was taken for a reply", at: last.at, message };
};

export const STREAM_DETECTORS: readonly Detector[] = [usageChunk, mixedCalls, deadCallParsed, shownLate];
