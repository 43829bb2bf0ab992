import { useState } from "preact/hooks";
import type { DailyCap } from "../../models/real/choice.ts";
import { formatTokens, formatUsd } from "../../models/real/cost.ts";
import { BUCKET_PREFIX } from "../../models/real/reply-cache.ts";
import { spendingToday } from "../../models/real/spending.ts";
import { modelRecords, storedRecords } from "../../storage/model-records.ts";
import { saveModelSettings } from "../../storage/model-settings.ts";
import { useStored } from "../data/use-stored.ts";
import { Field } from "./Field.tsx";
import { useModelSettings } from "./use-model-settings.ts";
import "./model-settings.css";

export function SpendingSettings() {
  const cap = useModelSettings()?.cap;
  const today = useStored(modelRecords, () => spendingToday(storedRecords));
  const buckets = useStored(modelRecords, () => modelRecords.keys(BUCKET_PREFIX));
  const [typed, setTyped] = useState<Partial<Record<keyof DailyCap, string>>>({});
  const [outcome, setOutcome] = useState<{ tone: string; text: string }>();

  const save = (event: Event) => {
    event.preventDefault();
    if (!cap) return;
    try {
      saveModelSettings({
        cap: { usd: Number(typed.usd ?? cap.usd), tokens: Number(typed.tokens ?? cap.tokens) },
      });
      setOutcome({ tone: "pass", text: "Saved. The caps apply from the next run." });
    } catch (error) {
      setOutcome({ tone: "fail", text: (error as Error).message });
    }
  };
  const emptyCache = async () => {
    await modelRecords.delete(...(buckets ?? []));
    setOutcome({ tone: "pass", text: "The reply cache is empty." });
  };
  const capField = (unit: keyof DailyCap, label: string) => (
    <Field
      id={`cap-${unit}`}
      label={label}
      type="number"
      min={0}
      step={unit === "usd" ? "any" : 1}
      required
      disabled={!cap}
      value={typed[unit] ?? cap?.[unit]}
      onText={(text) => setTyped({ ...typed, [unit]: text })}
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
