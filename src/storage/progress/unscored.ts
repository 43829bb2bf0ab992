import * as z from "zod/mini";
import { Collection } from "../store/collection.ts";

/** What a provider has billed for one Run or Submit, over all its tries. */
export const spentSchema = z.object({
  tokens: z.number(),
  /** Null when the price is unknown. */
  costUsd: z.nullable(z.number()),
});

export type Spent = z.infer<typeof spentSchema>;

const schema = z.object({
  /** What to run again. */
  request: z.object({ source: z.string(), hidden: z.boolean(), seed: z.number() }),
  /** The cause, for the learner. */
  message: z.string(),
  /** The page that had not finished it when this was written. */
  runningIn: z.optional(z.string()),
  /** On a real model, how far it got. */
  paid: z.optional(
    z.object({
      baseUrl: z.string(),
      model: z.string(),
      useCache: z.boolean(),
      /** When its first try began. */
      since: z.number(),
      /** Of the replies that wait in the cache. */
      keptTokens: z.number(),
      spent: spentSchema,
    }),
  ),
});

/** A Run or Submit that was cut short through no fault of the harness. */
export type Unscored = z.infer<typeof schema>;

/** Each key starts with the problem. Stored so that Resume outlasts a reload, a Run and a visit to Settings. */
export const unscoredRuns = new Collection<Unscored>({ name: "unscored", version: 1, schema });

/** For when the reply cache is emptied: a Resume then pays for every step. */
export async function forgetKeptReplies(): Promise<void> {
  for (const key of await unscoredRuns.keys())
    await unscoredRuns.update(key, (run) => run?.paid && { ...run, paid: { ...run.paid, keptTokens: 0 } });
}
