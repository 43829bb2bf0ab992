import * as z from "zod/mini";
import { Collection } from "../store/collection.ts";

const schema = z.object({
  /** How many hints have been opened. */
  hints: z.int().check(z.nonnegative()),
  /** The solution has been shown. */
  solution: z.boolean(),
  /** The debrief's model explanation has been shown. */
  debrief: z.boolean(),
});

export type HelpSeen = z.infer<typeof schema>;

export const NO_HELP: HelpSeen = { hints: 0, solution: false, debrief: false };

function join(a: HelpSeen, b: HelpSeen): HelpSeen {
  return {
    hints: Math.max(a.hints, b.hints),
    solution: a.solution || b.solution,
    debrief: a.debrief || b.debrief,
  };
}

/** By the id of a problem or an exercise. */
export const helpSeen = new Collection<HelpSeen>({ name: "help-seen", version: 1, schema, merge: join });

export function markHelpSeen(id: string, seen: Partial<HelpSeen>): Promise<boolean> {
  return helpSeen.update(id, (before = NO_HELP) => join(before, { ...NO_HELP, ...seen }));
}
