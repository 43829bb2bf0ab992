import type { Connection, DailyCap, Price } from "./choice.ts";
import { priceOf } from "./known-models.ts";

/** A harness sends the conversation again at every step, so nearly all of its tokens are input. */
const LIKELY_OUTPUT_SHARE = 0.05;

/** A prompt token that the provider writes to its own cache costs this much of the input price. */
const CACHE_WRITE_RATE = 1.25;

/** `cacheWrites` are among the input tokens. */
export function costOf(price: Price, inputTokens: number, outputTokens: number, cacheWrites = 0): number {
  const input = inputTokens + cacheWrites * (CACHE_WRITE_RATE - 1);
  return (input * price.input + outputTokens * price.output) / 1e6;
}

export interface TokenForecast {
  likelyTokens: number;
  /** Every task uses its whole budget. */
  greatestTokens: number;
  /** Paid for by an earlier try, and left out of the other two. */
  keptTokens?: number;
}

/** For the page and the command line alike. `keptTokens` were paid for by a Submit that this one resumes. */
export function submitForecast(
  { parTokens, tasks, maxTokens }: { parTokens: number; tasks: number; maxTokens: number },
  keptTokens = 0,
): TokenForecast {
  const greatestTokens = Math.max(0, tasks * maxTokens - keptTokens);
  const likelyTokens = Math.max(parTokens - keptTokens, parTokens / tasks);
  return { likelyTokens: Math.min(likelyTokens, greatestTokens), greatestTokens, keptTokens };
}

/** Undefined when the price is unknown. The greatest cost bills every token at the dearer rate. */
export function forecastCost(connection: Connection, { likelyTokens, greatestTokens }: TokenForecast) {
  const price = priceOf(connection);
  if (!price) return undefined;
  const output = likelyTokens * LIKELY_OUTPUT_SHARE;
  return {
    likely: costOf(price, likelyTokens - output, output),
    greatest: (greatestTokens * Math.max(price.input * CACHE_WRITE_RATE, price.output)) / 1e6,
  };
}

export function formatUsd(usd: number): string {
  if (usd > 0 && usd < 0.0001) return "under $0.0001";
  return `$${usd.toFixed(usd > 0 && usd < 0.1 ? 4 : 2).replace(/(\.\d\d\d*?)0+$/, "$1")}`;
}

export function formatTokens(tokens: number): string {
  return `${Math.round(tokens).toLocaleString("en-US")} tokens`;
}

export function formatAmount(amount: number, unit: keyof DailyCap): string {
  return unit === "usd" ? formatUsd(amount) : formatTokens(amount);
}
