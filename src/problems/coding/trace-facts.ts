/** What the coding problems' detectors ask of a run. */
import { textOf } from "../../models/chat.ts";
import type { ToolEvent, Trace } from "../../trace/events.ts";
import type { Run } from "../../trace/run.ts";
import { isScratch } from "../../worlds/project/paths.ts";

export type Placed = ToolEvent & { at: number };

export const toolEvents = (trace: Trace): Placed[] =>
  trace.flatMap((event, at) => (event.type === "tool" ? { ...event, at } : []));

export const testRuns = ({ trace }: Run): Placed[] =>
  toolEvents(trace).filter(({ name }) => name === "run_tests");

export const wasGreen = ({ result }: ToolEvent): boolean => result.endsWith("\nexit code: 0");

/** The calls by which the harness changed a file that counts. */
export const writes = ({ trace }: Run): Placed[] =>
  toolEvents(trace).filter(({ changes }) => changes?.some(({ path, by }) => !by && !isScratch(path)));

export const failedCheck = ({ checks }: Run, name: string): boolean =>
  checks?.some((check) => check.name === name && !check.passed) ?? false;

/** What the harness told the model at the start, beyond the task. */
export function instructions({ steps, question }: Run): string {
  return (steps[0]?.event.request.messages ?? []).map(textOf).join("\n").replace(question, "");
}
