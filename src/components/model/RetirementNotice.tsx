import { useState } from "preact/hooks";
import type { Retirement } from "../../models/real/known-models.ts";
import { modelSettings, saveModelSettings } from "../../storage/model-settings.ts";
import "./model-activity.css";

interface Props {
  model: string;
  retirement: Retirement;
  onSwitch(replacement: string): void;
}

export function RetirementNotice({ model, retirement: { date, gone, replacement }, onSwitch }: Props) {
  const [switched, setSwitched] = useState(false);
  if (switched)
    return (
      <p class="notice pass" role="status">
        Now using {replacement}.
      </p>
    );
  const day = date && new Date(date).toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" });
  const news = day ? `is reported to ${gone ? "have shut" : "shut"} down on ${day}` : "has been retired";
  return (
    <div class={`retirement notice ${gone ? "fail" : "warn"}`}>
      <span>
        {model} {news}.{!replacement && " Choose another model."}
      </span>
      {replacement && (
        <button
          type="button"
          class="button small"
          onClick={() => {
            onSwitch(replacement);
            setSwitched(true);
          }}
        >
          Switch to {replacement}
        </button>
      )}
    </div>
  );
}

/** Same endpoint and key; the old model's price and date go. */
export function switchSavedModel(model: string): void {
  const { connection } = modelSettings();
  if (connection)
    saveModelSettings({ connection: { ...connection, model, price: undefined, shutdownDate: undefined } });
}
