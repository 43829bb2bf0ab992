import { formatTokens, formatUsd } from "../../models/real/cost.ts";
import type { Spent } from "../../storage/progress/unscored.ts";
import "./model-activity.css";

export function spentText({ tokens, costUsd }: Spent): string {
  if (costUsd === null) return `${formatTokens(tokens)}, at a price that is not known here`;
  return costUsd > 0
    ? `${formatUsd(costUsd)} for ${formatTokens(tokens)}`
    : `nothing, for ${formatTokens(tokens)}`;
}

/** What an attempt on a real model cost. */
export function SpentNote({ spent }: { spent: Spent | undefined }) {
  if (!spent) return null;
  return (
    <p class="muted spent-note">
      It cost {spent.tokens ? spentText(spent) : "nothing: the provider was not asked"}.
    </p>
  );
}
