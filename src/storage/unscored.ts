import * as z from "zod/mini";
import { Collection } from "./collection.ts";

const schema = z.object({
  /** What to run again. */
  request: z.object({ source: z.string(), hidden: z.boolean(), seed: z.number() }),
  /** The cause, for the learner. */
  message: z.string(),
});

/** A Run or Submit that was cut short through no fault of the harness. */
export type Unscored = z.infer<typeof schema>;

/** By problem. Stored so that Resume is still there after a visit to Settings. */
export const unscoredRuns = new Collection<Unscored>({ name: "unscored", version: 1, schema });
