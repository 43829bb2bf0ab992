import type { TaskResult } from "./events.ts";

/** A downloaded trace. `docs/traces.md` describes it. */
export interface TraceFile {
  format: "harness-lab-trace";
  version: 1;
  /** The `harness.py` that the events' line numbers refer to. */
  source: string;
  task: TaskResult;
}

export function traceFileText(task: TaskResult, source: string): string {
  const file: TraceFile = { format: "harness-lab-trace", version: 1, source, task };
  return `${JSON.stringify(file, null, 2)}\n`;
}
