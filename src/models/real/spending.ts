/** The day's spending, and what is set aside for requests in flight. Every tab or process shares one record. */

import * as z from "zod/mini";
import type { CapUse, Connection, DailyCap } from "./choice.ts";
import { isFree, priceOf } from "./known-models.ts";
import type { Records } from "./records.ts";

export const SPENDING_RECORD = "spending";
/** A hold lapses unless it is renewed, so that a closed tab's does not block the others. */
export const HOLD_MS = 15_000;

const holdSchema = z.object({
  id: z.string(),
  /** `usd`, or the base URL whose tokens it counts. */
  against: z.string(),
  amount: z.number(),
  until: z.number(),
});

const spendingSchema = z.object({
  version: z.literal(1),
  /** The local date. A record of another day counts as nothing spent. */
  day: z.string(),
  usd: z.number(),
  tokens: z.number(),
  /** Tokens of unknown price, by base URL. The token cap applies to each. */
  unpriced: z.record(z.string(), z.number()),
  holds: z._default(z.array(holdSchema), () => []),
});

export type Spending = z.infer<typeof spendingSchema>;

function todayIn(record: unknown): Spending {
  const now = new Date();
  const day = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  const stored = spendingSchema.safeParse(record).data;
  const holds = stored?.holds.filter(({ until }) => until > now.getTime()) ?? [];
  return { ...(stored?.day === day ? stored : { version: 1, day, usd: 0, tokens: 0, unpriced: {} }), holds };
}

export async function spendingToday(records: Records): Promise<Spending> {
  return todayIn(await records.get(SPENDING_RECORD));
}

function capUseIn({ usd, unpriced }: Spending, connection: Connection, cap: DailyCap): CapUse {
  return priceOf(connection)
    ? { unit: "usd", spent: usd, cap: cap.usd }
    : { unit: "tokens", spent: unpriced[connection.baseUrl] ?? 0, cap: cap.tokens };
}

/** Today's spending, in the unit in which this connection is capped. Null when it is free. */
export async function capUseToday(
  records: Records,
  connection: Connection,
  cap: DailyCap,
): Promise<CapUse | null> {
  return isFree(connection) ? null : capUseIn(await spendingToday(records), connection, cap);
}

/** `crowded`: it may fit once the requests in flight have ended. `over`: it will not. */
export async function takeHold(
  records: Records,
  id: string,
  connection: Connection,
  cap: DailyCap,
  amount: number,
) {
  let result!: { outcome: "held" | "crowded" | "over"; today: CapUse };
  await records.update(SPENDING_RECORD, (old) => {
    const spending = todayIn(old);
    const today = capUseIn(spending, connection, cap);
    const against = today.unit === "usd" ? "usd" : connection.baseUrl;
    const held = spending.holds.reduce((sum, hold) => sum + (hold.against === against ? hold.amount : 0), 0);
    const room = today.cap - today.spent - amount;
    result = { today, outcome: room < 0 ? "over" : room < held ? "crowded" : "held" };
    if (result.outcome === "held") spending.holds.push({ id, against, amount, until: Date.now() + HOLD_MS });
    return spending;
  });
  return result;
}

export function renewHold(records: Records, id: string): Promise<void> {
  return records.update(SPENDING_RECORD, (old) => {
    const today = todayIn(old);
    for (const hold of today.holds) if (hold.id === id) hold.until = Date.now() + HOLD_MS;
    return today;
  });
}

/** Puts what a request used in place of its hold. `usd` is undefined where the price is unknown. */
export function settleHold(
  records: Records,
  id: string,
  baseUrl: string,
  { tokens, usd }: { tokens: number; usd: number | undefined },
): Promise<void> {
  return records.update(SPENDING_RECORD, (old) => {
    const today = todayIn(old);
    if (usd === undefined) today.unpriced[baseUrl] = (today.unpriced[baseUrl] ?? 0) + tokens;
    const holds = today.holds.filter((hold) => hold.id !== id);
    return { ...today, holds, usd: today.usd + (usd ?? 0), tokens: today.tokens + tokens };
  });
}
