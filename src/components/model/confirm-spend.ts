import type { ModelChoice } from "../../models/real/choice.ts";
import type { TokenForecast } from "../../models/real/cost.ts";
import { isFree } from "../../models/real/known-models.ts";

/** Asks before a paid run. True at once when nothing can be spent. */
export async function confirmSpend({
  choice,
  ...forecast
}: { choice: ModelChoice } & TokenForecast): Promise<boolean> {
  if (choice.kind === "practice" || choice.keyMissing || isFree(choice.connection)) return true;
  return (await import("./SpendDialog.tsx")).askToSpend(choice, forecast);
}
