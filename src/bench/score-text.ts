import { formatUsd } from "../models/real/cost.ts";
import type { BenchScore } from "./run/formats.ts";

/** Rounded down, so that only a perfect score reads 100%. */
export function percent({ passed, total }: { passed: number; total: number }): string {
  return `${total ? Math.floor((100 * passed) / total) : 0}%`;
}

export function costText({ costUsd, cached }: Pick<BenchScore, "costUsd" | "cached">): string {
  const cost = costUsd === null ? "price unknown" : costUsd === 0 ? "free" : formatUsd(costUsd);
  return cached ? `${cost}, with ${cached} cached replies` : cost;
}
