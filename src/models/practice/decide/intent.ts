import type { Purpose } from "../read/fields.ts";
import type { Reading } from "../read/index.ts";
import { toolsAbout, toolsFor } from "../read/tools.ts";
import { stemsOf } from "../read/words.ts";
import { type Call, callOf } from "../speak/call.ts";
import type { Values } from "../speak/fill.ts";

interface Reasoned {
  /** The one line that the trace shows. */
  why: string;
  values?: Values;
  unplayable?: string;
}

export interface Telling extends Reasoned {
  /** What it says when no form is asked for. */
  say: string;
  /** What a form must have a place for, the most fitting first. */
  wants: (Purpose | "facts")[];
  status?: "DONE" | "BLOCKED";
  /** It has found nothing, or gives up. */
  isEmpty?: boolean;
}

/** What the model does next, before that is put into the harness's protocol. */
export type Intent = Telling | (Reasoned & { calls: Call[] });

/** Gives nothing when the request is not its kind. */
export type Policy = (sight: Reading) => Intent | undefined;

/** Asks a tool that finds tools, or a router, for one that fits `need`. */
export function unlock(sight: Reading, need: string): Intent | undefined {
  const openers = toolsFor(sight.tools, "unlock");
  const calls = [...toolsAbout(openers, stemsOf(need)), ...openers].map((one) =>
    callOf(one, { subject: need, about: need }),
  );
  const call = calls.find((one) => !sight.triesOf(one).length);
  return call && { calls: [call], why: `No tool on offer is for “${need}”, so it asks for one.` };
}
