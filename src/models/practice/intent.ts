/** What deciding hands to speaking. */

import type { Reading } from "./read/index.ts";
import type { Call } from "./shapes/call.ts";
import type { Purpose } from "./shapes/fields.ts";
import type { Values } from "./shapes/fill.ts";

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
  isInForm?: boolean;
}

/** What the model does next, before that is put into the harness's protocol. */
export type Intent = Telling | (Reasoned & { calls: Call[]; remark?: string | undefined });

export const telling = (say: string, why: string, ...wants: Purpose[]): Telling => ({ say, why, wants });

/** The first of these calls that the request does not show to be answered, since the place `since`. */
export function firstUntried(sight: Reading, calls: Call[], why: string, since = -1): Intent | undefined {
  const call = calls.find((one) => !sight.hasTried(one, since));
  return call && { calls: [call], why };
}

/** Gives nothing when the request is not its kind. */
export type Policy = (sight: Reading) => Intent | undefined;

/** Why it cannot play a request that no policy understands. */
export const noRuleFor = (order: string) =>
  `It has no rule for this request: “${order.trim().replace(/\s+/g, " ").slice(0, 100)}”`;
