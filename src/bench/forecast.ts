import type { TokenForecast } from "../models/real/cost.ts";
import { BUDGETS, type Phase } from "./release.ts";

/** Rounded up from what the worked examples use on the practice model. */
const LIKELY_TOKENS: Record<Phase, number> = { ingestion: 1_000, tests: 3_000 };

/** For this many interactions of each phase. */
export function forecastTokens(left: Partial<Record<Phase, number>>): TokenForecast {
  const sum = (each: (phase: Phase) => number) =>
    (left.ingestion ?? 0) * each("ingestion") + (left.tests ?? 0) * each("tests");
  return {
    likelyTokens: sum((phase) => LIKELY_TOKENS[phase]),
    greatestTokens: sum((phase) => BUDGETS[phase].maxTokens),
  };
}
