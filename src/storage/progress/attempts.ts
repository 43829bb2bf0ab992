import * as z from "zod/mini";
import type { Score } from "../../engine/score.ts";
import { FAILURE_KINDS } from "../../trace/events.ts";
import { Collection } from "../store/collection.ts";
import { storageTrouble } from "../store/notices.ts";
import { askToPersist } from "../store/persistence.ts";
import { randomId } from "../store/random-id.ts";
import { timeSchema } from "../store/time.ts";
import { offerScore } from "./best-scores.ts";
import { dropAllTraces, keepTraces } from "./traces.ts";
import { type Spent, spentSchema } from "./unscored.ts";

const count = z.int().check(z.nonnegative());

const schema = z.object({
  /** `OWNER/RANDOM`, and also the record's key. */
  id: z.string(),
  /** When it was scored. */
  at: timeSchema,
  /** The learner's file, as it was run. */
  source: z.string(),
  /** The engine's `Score` without its tasks. `hidden` tells a Submit from a Run. */
  score: z.object({
    problem: z.string(),
    model: z.string(),
    repository: z.string(),
    seed: z.number(),
    hidden: z.boolean(),
    passed: count,
    total: count,
    needed: count,
    solved: z.boolean(),
    failures: z.partialRecord(z.enum(FAILURE_KINDS), count),
    gaveUp: z.optional(count),
    checks: z.optional(
      z.array(
        z.object({
          name: z.string(),
          safety: z.boolean(),
          failed: count,
          total: count,
          needed: z.optional(count),
        }),
      ),
    ),
    skipped: count,
    steps: count,
    tokens: count,
  }),
  /** Sentences about how it was run, such as a parameter that the provider refused. */
  notes: z.array(z.string()),
  /** On a real model. */
  spent: z.optional(spentSchema),
});

/** One scored Run or Submit. */
export type Attempt = z.infer<typeof schema>;

/** What a Run or Submit came to: an attempt, unless the practice model could give no verdict. */
export type Result = Omit<Attempt, "score"> & { score: Omit<Score, "tasks"> };

export const attempts = new Collection<Attempt>({
  name: "attempts",
  version: 1,
  schema,
  merge: (here) => here,
});

/** Keeps the attempt for good, its traces for a while, and its score if it is a best Submit. With no verdict, nothing is kept. */
export async function recordAttempt(run: {
  /** Whose list it joins. Only the problem's own list, which is the default, counts towards solving it. */
  owner?: string;
  score: Score;
  source: string;
  notes?: string[];
  spent?: Spent | undefined;
}): Promise<Result> {
  const { tasks, ...score } = run.score;
  const { owner = score.problem } = run;
  const at = Date.now();
  const result = {
    id: `${owner}/${randomId()}`,
    at,
    source: run.source,
    score,
    notes: run.notes ?? [],
    ...(run.spent && { spent: run.spent }),
  };
  if (score.solved === null) return result;
  const attempt = { ...result, score: { ...score, solved: score.solved } };
  askToPersist();

  const keep = async () => {
    const saved = await Promise.all([
      attempts.set(attempt.id, attempt),
      !score.hidden || owner !== score.problem || offerScore({ ...attempt.score, at }),
    ]);
    return saved.every(Boolean);
  };
  if (tasks) await keepTraces(attempt.id, at, tasks);
  if (!(await keep()) && storageTrouble() === "full") {
    await dropAllTraces();
    await keep();
  }
  return attempt;
}

/** Newest first. */
export async function listAttempts(owner: string): Promise<Attempt[]> {
  return (await attempts.entries(`${owner}/`)).map(([, attempt]) => attempt).sort((a, b) => b.at - a.at);
}
