import type { Finding } from "../events.ts";
import type { Run } from "../run.ts";

export type { Finding };

/** Finds the first instance of one fault. What it says must be true of the trace. */
export type Detector = (run: Run) => Finding | undefined;

/** Where the run ended. */
export const endOf = ({ trace }: Run): number => Math.max(0, trace.length - 1);
