import type { Connection, DailyCap, Price } from "./choice.ts";
import { priceOf } from "./known-models.ts";

/** A harness sends the conversation again at every step, so nearly all of its tokens are input. */
const LIKELY_OUTPUT_SHARE = 0.05;

export function costOf(price: Price, inputTokens: number, outputTokens: number): number {
  return (inputTokens * price.input + outputTokens * price.output) / 1e6;
}

export interface TokenForecast {
  likelyTokens: number;
  /** Every task uses its whole budget. */
  greatestTokens: number;
}

/** Undefined when the price is unknown. The greatest cost bills every token at the dearer rate. */
export function forecastCost(connection: Connection, { likelyTokens, greatestTokens }: TokenForecast) {
  const price = priceOf(connection);
  if (!price) return undefined;
  const output = likelyTokens * LIKELY_OUTPUT_SHARE;
  return {
    likely: costOf(price, likelyTokens - output, output),
    greatest: (greatestTokens * Math.max(price.input, price.output)) / 1e6,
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
