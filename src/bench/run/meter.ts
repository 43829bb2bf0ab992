import { PRACTICE_MODEL } from "../../models/chat.ts";
import type { Trace } from "../../trace/events.ts";
import type { Meter } from "./formats.ts";

export function addMeters(meters: Meter[]): Meter {
  const sum: Meter = { steps: 0, tokens: 0, costUsd: 0, unpriced: 0, estimated: 0, cached: 0 };
  for (const meter of meters) for (const key of Object.keys(sum) as (keyof Meter)[]) sum[key] += meter[key];
  return sum;
}

/** Counts every reply in a trace, whether or not the adapter recorded it. */
export function meterOf(trace: Trace, model: string): Meter {
  const replies = trace.flatMap((event) => (event.type === "model" ? [event.reply] : []));
  return addMeters(
    replies.map(({ usage, costUsd, cached, estimated }) => ({
      steps: 1,
      tokens: usage.total_tokens,
      costUsd: cached ? 0 : (costUsd ?? 0),
      unpriced: Number(costUsd === undefined && !cached && model !== PRACTICE_MODEL),
      estimated: Number(!!estimated),
      cached: Number(!!cached),
    })),
  );
}
