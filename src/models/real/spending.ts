import * as z from "zod/mini";
import type { Connection, DailyCap, ModelStatus } from "./choice.ts";
import { isFree, priceOf } from "./known-models.ts";
import type { Records } from "./records.ts";

const RECORD = "spending";

const spendingSchema = z.object({
  version: z.literal(1),
  /** The local date. A record of another day counts as nothing spent. */
  day: z.string(),
  usd: z.number(),
  tokens: z.number(),
  /** Tokens of unknown price, by base URL. The token cap applies to each. */
  unpriced: z.record(z.string(), z.number()),
});

export type Spending = z.infer<typeof spendingSchema>;

function todayIn(record: unknown): Spending {
  const now = new Date();
  const day = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  const stored = spendingSchema.safeParse(record).data;
  return stored?.day === day ? stored : { version: 1, day, usd: 0, tokens: 0, unpriced: {} };
}

export async function spendingToday(records: Records): Promise<Spending> {
  return todayIn(await records.get(RECORD));
}

export function addSpending(records: Records, baseUrl: string, tokens: number, usd: number | undefined) {
  return records.update(RECORD, (old) => {
    const today = todayIn(old);
    if (usd === undefined) today.unpriced[baseUrl] = (today.unpriced[baseUrl] ?? 0) + tokens;
    return { ...today, usd: today.usd + (usd ?? 0), tokens: today.tokens + tokens };
  });
}

/** Today's spending, in the unit in which this connection is capped. */
export async function standing(
  records: Records,
  connection: Connection,
  cap: DailyCap,
): Promise<ModelStatus["today"]> {
  if (isFree(connection)) return null;
  const { usd, unpriced } = await spendingToday(records);
  return priceOf(connection)
    ? { unit: "usd", spent: usd, cap: cap.usd }
    : { unit: "tokens", spent: unpriced[connection.baseUrl] ?? 0, cap: cap.tokens };
}
