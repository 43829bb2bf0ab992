import * as z from "zod/mini";
import type { TaskResult } from "../../trace/events.ts";
import { type PackedTask, packTask, unpackTask } from "../../trace/packing.ts";
import { Collection } from "../store/collection.ts";

export const MAX_TRACED_ATTEMPTS = 60;
export const MAX_TRACE_CHARACTERS = 40_000_000;

// Only the engine writes these and no import brings any, so the outline is check enough.
const outline = z.looseObject({
  question: z.string(),
  passed: z.boolean(),
  budget: z.looseObject({}),
  trace: z.array(z.looseObject({ type: z.string() })),
  items: z.array(z.unknown()),
  lists: z.array(z.unknown()),
});

/** The tasks of a Run, by `TIME/SIZE/ATTEMPT`, so that the keys alone say which to drop. */
export const traces = new Collection<PackedTask[]>({
  name: "traces",
  version: 2,
  schema: z.array(z.custom<PackedTask>((task) => outline.safeParse(task).success)),
  migrate: (tasks) => (tasks as TaskResult[]).map(packTask),
});

const sizeIn = (key: string) => Number(key.split("/")[1]);
const attemptIn = (key: string) => key.split("/").slice(2).join("/");

/** Drops the oldest traces first to make room. The newest is kept whatever its size. */
export async function keepTraces(attempt: string, at: number, tasks: TaskResult[]): Promise<boolean> {
  const packed = tasks.map(packTask);
  const size = JSON.stringify(packed).length;
  let total = size;
  const dropped = (await traces.keys()).reverse().filter((key, newer) => {
    total += sizeIn(key);
    return newer + 1 >= MAX_TRACED_ATTEMPTS || total > MAX_TRACE_CHARACTERS;
  });
  if (dropped.length > 0) await traces.delete(...dropped);
  return traces.set(`${String(at).padStart(15, "0")}/${size}/${attempt}`, packed);
}

export async function dropAllTraces(): Promise<void> {
  await traces.delete(...(await traces.keys()));
}

/** The ids of the attempts whose traces are still kept. */
export async function tracedAttempts(): Promise<Set<string>> {
  return new Set((await traces.keys()).map(attemptIn));
}

/** `undefined` for a Submit, and once the traces have been dropped. */
export async function loadTraces(attempt: string): Promise<TaskResult[] | undefined> {
  const key = (await traces.keys()).find((candidate) => attemptIn(candidate) === attempt);
  return key === undefined ? undefined : (await traces.get(key))?.map(unpackTask);
}
