import { useState } from "preact/hooks";
import { countOf, usdOf } from "../../models/real/amounts.ts";
import type { DailyCap } from "../../models/real/choice.ts";
import { formatTokens, formatUsd } from "../../models/real/cost.ts";
import { BUCKET_PREFIX } from "../../models/real/reply-cache.ts";
import { spendingToday } from "../../models/real/spending.ts";
import { forgetKeptReplies } from "../../storage/progress/unscored.ts";
import { modelRecords, storedRecords } from "../../storage/settings/model-records.ts";
import { saveModelSettings } from "../../storage/settings/model-settings.ts";
import { useStored } from "../data/use-stored.ts";
import { Field } from "./Field.tsx";
import { useErasures } from "./use-erasures.ts";
import { useModelSettings } from "./use-model-settings.ts";
import "./model-settings.css";

export function SpendingSettings() {
  return <SpendingForm key={useErasures()} />;
}

function SpendingForm() {
  const cap = useModelSettings()?.cap;
  const today = useStored(modelRecords, () => spendingToday(storedRecords));
  const buckets = useStored(modelRecords, () => modelRecords.keys(BUCKET_PREFIX));
  const [typed, setTyped] = useState<Partial<Record<keyof DailyCap, string>>>({});
  const [outcome, setOutcome] = useState<{ tone: string; text: string }>();

  const save = (event: Event) => {
    event.preventDefault();
    if (!cap) return;
    try {
      const usd = usdOf(typed.usd ?? String(cap.usd), "The cap in USD");
      const tokens = countOf(typed.tokens ?? String(cap.tokens), "The cap in tokens", 0);
      if (usd === undefined || tokens === undefined) throw new Error("Give both caps. 0 allows no spending.");
      saveModelSettings({ cap: { usd, tokens } });
      setTyped({});
      const caps = `${formatUsd(usd)} and ${formatTokens(tokens)}`;
      setOutcome({ tone: "pass", text: `Saved. From the next run, the caps are ${caps} a day.` });
    } catch (error) {
      setOutcome({ tone: "fail", text: `Not saved. ${(error as Error).message}` });
    }
  };
  const emptyCache = async () => {
    await modelRecords.delete(...(buckets ?? []));
    await forgetKeptReplies();
    setOutcome({ tone: "pass", text: "The reply cache is empty." });
  };
  const capField = (unit: keyof DailyCap, label: string) => (
    <Field
      id={`cap-${unit}`}
      label={label}
      inputMode={unit === "usd" ? "decimal" : "numeric"}
      disabled={!cap}
      value={typed[unit] ?? cap?.[unit]}
      onText={(text) => {
        setTyped({ ...typed, [unit]: text });
        setOutcome(undefined);
      }}
    />
  );

  return (
    <form class="model-settings not-content" onSubmit={save}>
      <p>
        Today in this browser: <strong>{formatUsd(today?.usd ?? 0)}</strong> and{" "}
        <strong>{formatTokens(today?.tokens ?? 0)}</strong>. A run stops, unscored, before it would pass a
        cap. Replies are cached, so a step that has not changed costs nothing again. These are estimates: your
        provider’s bill is what counts.
      </p>
      <div class="model-row">
        {capField("usd", "Daily cap in USD")}
        {capField("tokens", "Daily cap in tokens, where the price is unknown")}
      </div>
      <div class="model-buttons">
        <button type="submit" class="button" disabled={!cap}>
          Set caps
        </button>
        <button type="button" class="button" disabled={!buckets?.length} onClick={emptyCache}>
          Empty the reply cache
        </button>
      </div>
      <div role="status">{outcome && <p class={`notice ${outcome.tone}`}>{outcome.text}</p>}</div>
    </form>
  );
}
