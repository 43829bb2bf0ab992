import { textOf } from "../../models/chat.ts";
import type { Trace } from "../events.ts";
import type { Run } from "../run.ts";
import { quote } from "../wording.ts";
import { claimedValues, expectedValue, mentions } from "./evidence.ts";
import type { Detector, Finding } from "./finding.ts";

const sessionStart = (trace: Trace, session: 1 | 2) =>
  trace.findIndex((event) => event.type === "session" && event.session === session);

const firstRefusal = (trace: Trace) => trace.findIndex((event) => event.type === "memory" && event.error);

/** What the memory held in the end, and where each entry was written. */
function storedEntries(trace: Trace): { at: number; text: string }[] {
  const store = new Map<string, { at: number; text: string }>();
  trace.forEach((event, at) => {
    if (event.type !== "memory" || event.error || event.key === undefined) return;
    if (event.action === "save") store.set(event.key, { at, text: `${event.key} → ${event.text ?? ""}` });
    if (event.action === "delete") store.delete(event.key);
  });
  return [...store.values()];
}

export const refusedWrite: Detector = ({ passed, trace }) => {
  const at = firstRefusal(trace);
  const event = trace[at];
  if (passed || event?.type !== "memory") return undefined;
  const second = sessionStart(trace, 2);
  if (second >= 0 && at > second) {
    const message = `Session 2 tried to change the memory: ${quote(event.error ?? "")} Write in session 1, and only read in session 2.`;
    return { kind: "memory_read_only", title: "A write to a read-only memory", at, message };
  }
  const message = `The memory was full when the harness tried to save ${quote(event.text ?? event.key ?? "")}, so that was lost. Not everything fits: drop the chatter, and keep one short entry for each lasting fact.`;
  return { kind: "memory_full", title: "The memory ran out of room", at, message };
};

function notRecalled(run: Run, second: number): Finding | undefined {
  const value = expectedValue(run);
  const reads = run.trace.slice(second).filter((event) => event.type === "memory");
  const read = reads.some(({ text }) => mentions(text ?? "", value));
  const steps = run.steps.filter(({ at }) => at > second);
  const sent = steps.some(({ written }) => written.some(({ message }) => mentions(textOf(message), value)));
  if (read && (sent || steps.length === 0)) return undefined;
  const what = read
    ? "Session 2 read the fact from the memory, but put it in no request."
    : `The fact is in the memory, but session 2 ${reads.length > 0 ? "never read that entry" : "never looked there"}.`;
  const message = `${what} A new session knows nothing: read the memory, and show it to the model.`;
  return { kind: "not_recalled", title: "The fact was not recalled", at: second, message };
}

/** Follows the expected value from the notes, through the memory, to the second session's request. */
export const forgotten: Detector = (run) => {
  const second = sessionStart(run.trace, 2);
  if (run.passed || second < 0) return undefined;
  const entries = storedEntries(run.trace);
  const saved = entries.some(({ text }) => mentions(text, expectedValue(run)));
  const unread = saved ? notRecalled(run, second) : undefined;
  if (unread) return unread;

  const claims = claimedValues(run);
  const outdated = entries.find(({ text }) => claims.some((claim) => mentions(text, claim)));
  if (outdated) {
    const message = `The answer ${quote(run.answer ?? "")} comes from the entry ${quote(outdated.text)}, but the value that holds at the end of the notes is ${quote(run.expected)}${saved ? "" : ", and that was never saved"}. Let a correction replace what it corrects.`;
    // If the correction found no room, this entry only became wrong then.
    const refused = saved ? -1 : firstRefusal(run.trace);
    return {
      kind: "outdated_memory",
      title: "An outdated value was kept",
      at: Math.max(outdated.at, refused),
      message,
    };
  }
  if (saved) return undefined;
  const message = `${entries.length > 0 ? `${quote(run.expected)} is not in the memory` : "The memory is empty"} when session 1 ends. Session 2 runs in a new interpreter, so nothing else survives: save every lasting fact with \`memory.save\`.`;
  return { kind: "not_saved", title: "The fact was not saved", at: Math.max(0, second - 1), message };
};
