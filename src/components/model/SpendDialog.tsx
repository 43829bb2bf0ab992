import { render } from "preact";
import { sameJson } from "../../basics/json.ts";
import type { ModelChoice, ModelStatus } from "../../models/real/choice.ts";
import {
  forecastCost,
  formatAmount,
  formatTokens,
  formatUsd,
  type TokenForecast,
} from "../../models/real/cost.ts";
import { capUseToday } from "../../models/real/spending.ts";
import { storedRecords } from "../../storage/settings/model-records.ts";
import { onModelSettings } from "../../storage/settings/model-settings.ts";
import { address } from "../address.ts";
import { chosenModel } from "./choice.ts";
import "./spend-dialog.css";

type PaidChoice = Extract<ModelChoice, { kind: "real" }>;

export async function askToSpend(choice: PaidChoice, forecast: TokenForecast): Promise<boolean> {
  const today = await capUseToday(storedRecords, choice.connection, choice.cap);
  const dialog = document.body.appendChild(document.createElement("dialog"));
  dialog.className = "dialog spend-dialog";
  dialog.setAttribute("aria-labelledby", "spend-title");
  render(<SpendQuestion choice={choice} forecast={forecast} today={today} />, dialog);
  dialog.showModal();
  // The answer would be for a model, key or cap that another tab has since replaced.
  const stopWatching = onModelSettings(() => {
    const now = chosenModel();
    if (now.kind !== "real" || !sameJson([now.connection, now.cap], [choice.connection, choice.cap]))
      dialog.close();
  });
  await new Promise((resolve) => dialog.addEventListener("close", resolve));
  stopWatching();
  render(null, dialog);
  dialog.remove();
  return dialog.returnValue === "spend";
}

interface Props {
  choice: PaidChoice;
  forecast: TokenForecast;
  today: ModelStatus["today"];
}

function SpendQuestion({ choice: { connection, useCache }, forecast, today }: Props) {
  const cost = forecastCost(connection, forecast);
  const amount = (usd: number | undefined, tokens: number) =>
    usd === undefined ? (
      formatTokens(tokens)
    ) : (
      <>
        {formatUsd(usd)} <span class="muted">for {formatTokens(tokens)}</span>
      </>
    );
  const mayStop = today && today.spent + (cost?.likely ?? forecast.likelyTokens) > today.cap;
  return (
    <form method="dialog">
      <h2 id="spend-title">Spend on {connection.model}?</h2>
      <dl>
        <dt>Likely</dt>
        <dd>
          {forecast.likelyTokens > 0
            ? amount(cost?.likely, forecast.likelyTokens)
            : "Nothing, unless your code calls the model"}
        </dd>
        <dt>At most</dt>
        <dd>{amount(cost?.greatest, forecast.greatestTokens)}</dd>
        {today && (
          <>
            <dt>Today so far</dt>
            <dd>
              {formatAmount(today.spent, today.unit)}{" "}
              <span class="muted">of your cap of {formatAmount(today.cap, today.unit)}</span>
            </dd>
          </>
        )}
      </dl>
      <p class="muted">
        {cost ? "" : "This model’s price is not known here. "}
        {new URL(connection.baseUrl).host} bills your account.
        {forecast.keptTokens
          ? ` The figures are for what is left: ${formatTokens(forecast.keptTokens)} come from the cache, free.`
          : useCache && " Steps that you have run before come from the cache, free."}
      </p>
      {mayStop && (
        <p class="notice warn">
          This run is likely to stop at your daily cap. You can raise the cap in{" "}
          <a href={address("settings/#spending")}>Settings</a>.
        </p>
      )}
      <div class="spend-buttons">
        <button type="submit" class="button" value="cancel">
          Cancel
        </button>
        <button type="submit" class="button primary" value="spend">
          Spend and continue
        </button>
      </div>
    </form>
  );
}
