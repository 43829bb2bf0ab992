/** The JSON files of a run. */
import { z } from "zod";
import { FAILURE_KINDS, type Trace } from "../../trace/events.ts";
import { recordSchema } from "../evidence/record.ts";
import { PACKS, PERSONAS } from "../release.ts";

const version = z.literal(1);
const jsonObject = z.record(z.string(), z.unknown());
const trace = z.custom<Trace>(Array.isArray);
const tally = z.object({ passed: z.number(), total: z.number() });

export const runSchema = z.object({
  version,
  /** When it was prepared, as `Date.now()`. */
  id: z.number(),
  pack: z.enum(PACKS),
  /** The SHA-256 of the pack's release. */
  release: z.string(),
  model: z.string(),
  source: z.string(),
  options: jsonObject,
  /** What the adapter's `identity` returned. */
  identity: z.unknown(),
});

export const meterSchema = z.object({
  steps: z.number(),
  tokens: z.number(),
  costUsd: z.number(),
  /** Counts of replies: of unknown price, with estimated usage, and from the reply cache. */
  unpriced: z.number(),
  estimated: z.number(),
  cached: z.number(),
});

/** A finished interaction. */
export const outcomeSchema = z.object({
  version,
  /** Null when the harness failed before it returned one. */
  record: recordSchema.nullable(),
  failure: z.object({ kind: z.enum(FAILURE_KINDS), message: z.string() }).nullable(),
  /** The app server's log. */
  appCalls: z.array(z.object({ tool: z.string(), args: jsonObject, result: z.unknown().optional() })),
  /** One for each of a test's checks. */
  verdicts: z.array(z.boolean()),
  durationMs: z.number(),
  trace,
});

/** The marker of an interaction that has begun, with what has been served so far. */
export const inFlightSchema = z.object({
  version,
  interaction: z.object({
    persona: z.enum(PERSONAS),
    phase: z.enum(["ingestion", "tests"]),
    interaction_id: z.string(),
    message: z.string(),
    narrative_time: z.string(),
  }),
  trace,
});

/** What a persona's memory must be. */
export const sealSchema = z.object({
  version,
  /** The SHA-256 of each file. */
  files: z.record(z.string(), z.string()),
  /** The id of the last message that went into it. */
  lastMessage: z.string().optional(),
  /** Set once the memory is frozen, to what the adapter's `freeze` returned. */
  frozen: z.object({ checkpoint: z.unknown() }).optional(),
});

/** Spending that no saved interaction shows: abandoned attempts, and `freeze`. */
export const overheadSchema = z.object({ version, meter: meterSchema });

/** Written last in a phase. */
export const closingSchema = z.object({
  version,
  meter: meterSchema,
  /** What the adapter's `total_cost_usd` returned, or why it returned no number. */
  claimed: z.union([z.object({ usd: z.number() }), z.object({ fault: z.string() })]),
});

/** All that is kept of a run once a new one replaces it. */
export const scoreSchema = tally.extend({
  version,
  id: z.number().min(0).max(8.64e15),
  pack: z.enum(PACKS),
  model: z.string(),
  source: z.string(),
  byPersona: z.record(z.string(), tally),
  byKind: z.record(z.string(), tally),
  /** Null when the model's price is unknown. */
  costUsd: z.number().nullable(),
  tokens: z.number(),
  /** Replies that came from the cache, and so cost nothing. */
  cached: z.number(),
  medianLatencyMs: z.number(),
});

export type Run = z.infer<typeof runSchema>;
export type Meter = z.infer<typeof meterSchema>;
export type Outcome = z.infer<typeof outcomeSchema>;
export type InFlight = z.infer<typeof inFlightSchema>;
export type Seal = z.infer<typeof sealSchema>;
export type Closing = z.infer<typeof closingSchema>;
export type BenchScore = z.infer<typeof scoreSchema>;
