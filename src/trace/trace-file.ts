import { fieldsOf } from "../basics/json.ts";
import type { TaskResult } from "./events.ts";
import { type PackedTask, packTask, unpackTask } from "./packing.ts";

const FORMAT = "harness-lab-trace";
const VERSION = 2;

/** A downloaded trace. `docs/traces.md` describes it. */
export interface TraceFile {
  /** The `harness.py` that the events' line numbers refer to. */
  source: string;
  task: TaskResult;
}

export function traceFileText(task: TaskResult, source: string): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, source, task: packTask(task) }, null, 2)}\n`;
}

/** Takes a file's parsed JSON, of any version so far. Throws, with the cause, if it is no trace. */
export function readTraceFile(json: unknown): TraceFile {
  const { format, version, source, task } = fieldsOf(json);
  if (format !== FORMAT) throw new Error("It is not a trace from “Download the trace”.");
  if (version !== 1 && version !== VERSION)
    throw new Error(
      `It is of version ${JSON.stringify(version)}, and this release reads 1 and ${VERSION}. Update Harness Lab.`,
    );
  if (typeof source !== "string" || !Array.isArray(fieldsOf(task).trace))
    throw new Error("It holds no events.");
  return { source, task: version === 1 ? (task as TaskResult) : unpackTask(task as PackedTask) };
}
