import type { Score } from "../../engine/score.ts";

type Spending = Pick<Score, "steps" | "tokens" | "total">;

export interface ParRow {
  label: string;
  yours: string;
  par: string;
  /** Above par, or under it if negative. It is worked out from the figures as they are shown. */
  percent: number;
}

export function parRows(yours: Spending, par: Spending): ParRow[] {
  function row(label: string, measure: "steps" | "tokens", decimals: number): ParRow {
    const mean = (score: Spending) => Number((score[measure] / score.total).toFixed(decimals));
    return {
      label,
      yours: mean(yours).toLocaleString("en-US"),
      par: mean(par).toLocaleString("en-US"),
      percent: Math.round((100 * (mean(yours) - mean(par))) / mean(par)),
    };
  }
  return [row("Steps", "steps", 2), row("Tokens", "tokens", 0)];
}
