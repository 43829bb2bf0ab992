import { useState } from "preact/hooks";
import { type Retirement, retirementOf } from "../../models/real/known-models.ts";
import { modelSettings, saveModelSettings } from "../../storage/settings/model-settings.ts";
import { useModelSettings } from "./use-model-settings.ts";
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
    <div class={`notice with-button ${gone ? "fail" : "warn"}`}>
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

/** For the page on which the model is used. Nothing unless the one in use is about to retire. */
export function SavedModelRetirement() {
  const settings = useModelSettings();
  const saved = settings?.useReal ? settings.connection : null;
  const retirement = saved && retirementOf(saved.model, Date.now(), saved.shutdownDate);
  if (!saved || !retirement) return null;
  return <RetirementNotice model={saved.model} retirement={retirement} onSwitch={switchSavedModel} />;
}

/** Same endpoint and key; the old model's price and date go. */
export function switchSavedModel(model: string): void {
  const { connection } = modelSettings();
  if (connection)
    saveModelSettings({ connection: { ...connection, model, price: undefined, shutdownDate: undefined } });
}
