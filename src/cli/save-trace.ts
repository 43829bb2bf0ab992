import { writeFile } from "node:fs/promises";
import type { Score } from "../engine/score.ts";
import { traceFileText } from "../trace/trace-file.ts";

/** A trace file holds one task: the first that failed, or else the first. */
export async function saveTrace(path: string, { tasks = [] }: Score, source: string): Promise<void> {
  const index = Math.max(
    0,
    tasks.findIndex(({ passed }) => !passed),
  );
  const task = tasks[index];
  if (!task) return;
  await writeFile(path, traceFileText(task, source)).catch((error: Error) => {
    throw new Error(`The trace could not be saved. ${error.message}`);
  });
  console.error(`Saved the trace of task ${index + 1} in ${path}.`);
}
