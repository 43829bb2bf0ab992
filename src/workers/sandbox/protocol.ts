/** The messages on the one port between the engine and Python. */
import * as z from "zod/mini";
import type { Job } from "../../engine/interpreter.ts";
import type { WheelFiles, WheelGroup } from "../../engine/wheels.ts";
import type { PyodideFiles } from "./pyodide-files.ts";

/** A freshly booted interpreter's memory. A sandbox that can read Blobs makes it one, which posts without a copy. */
export type Snapshot = Blob | Uint8Array;

export interface Boot {
  type: "boot";
  /** The tree of `src/workers/python`. */
  python: Record<string, string>;
  /** For an interpreter of the engine's own. Python imports from the wheels as they are, unopened. */
  wheels?: { group: WheelGroup; files: WheelFiles };
  /** Restore this. Without one, boot from nothing and send one back. */
  snapshot?: Snapshot;
  /** False forces replay, even where JSPI exists. */
  jspi: boolean;
  /** For a sealed worker, which can fetch nothing. */
  pyodide?: PyodideFiles;
}

/** Each gives one job a turn, which lasts until Python sends `call`, `ended` or `died`. */
export type Turn = { type: "start"; id: number; job: Job } | { type: "answer"; id: number; answer: string };

export type ToGuest = Boot | Turn;

const line = z.nullable(z.int());

/** No message names a job: the engine knows whose turn it is, so one task cannot speak for another. */
export const fromGuest = z.discriminatedUnion("type", [
  z.object({ type: z.literal("ready"), replays: z.boolean(), snapshot: z.optional(z.custom<Snapshot>()) }),
  z.object({ type: z.literal("print"), text: z.string() }),
  z.object({ type: z.literal("call"), name: z.string(), payload: z.unknown(), line }),
  /** A replay has used up its answers: what follows is new work. */
  z.object({ type: z.literal("caught-up") }),
  z.object({
    type: z.literal("ended"),
    ending: z.discriminatedUnion("type", [
      z.object({
        type: z.literal("returned"),
        value: z.unknown(),
        files: z.optional(z.record(z.string(), z.instanceof(Uint8Array))),
      }),
      z.object({
        type: z.literal("crashed"),
        exception: z.string(),
        message: z.string(),
        traceback: z.string(),
        line,
      }),
    ]),
  }),
  z.object({ type: z.literal("died"), cause: z.string() }),
]);

export type FromGuest = z.infer<typeof fromGuest>;

/** A running sandbox, as the engine holds it. */
export interface Channel {
  send(message: ToGuest): void;
  listen(listener: (message: unknown) => void): void;
  end(): void;
}
