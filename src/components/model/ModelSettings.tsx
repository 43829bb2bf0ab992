import { useState } from "preact/hooks";
import { saveModelSettings } from "../../storage/settings/model-settings.ts";
import { ConnectionForm } from "./ConnectionForm.tsx";
import { useErasures } from "./use-erasures.ts";
import { useModelSettings } from "./use-model-settings.ts";
import "./model-settings.css";

export function ModelSettings() {
  return <ModelKinds key={useErasures()} />;
}

function ModelKinds() {
  const settings = useModelSettings();
  const [settingUp, setSettingUp] = useState(false);
  const [trouble, setTrouble] = useState("");
  const real = settingUp || settings?.useReal === true;

  const choose = (useReal: boolean) => {
    setSettingUp(useReal);
    if (!settings?.connection) return;
    try {
      saveModelSettings({ useReal });
    } catch (error) {
      setTrouble((error as Error).message);
    }
  };

  return (
    <div class="model-settings not-content">
      <fieldset class="model-kinds" aria-label="Which model answers your harness" disabled={!settings}>
        <label>
          <input type="radio" name="model-kind" checked={!real} onChange={() => choose(false)} />
          <strong>Practice model</strong>
          <span class="muted">
            A simulator that follows a few fixed rules, not a language model. Free, instant, and works
            offline.
          </span>
        </label>
        <label>
          <input type="radio" name="model-kind" checked={real} onChange={() => choose(true)} />
          <strong>A real model</strong>
          <span class="muted">
            With your own key, or on your own computer. Scores are kept for each model.
          </span>
        </label>
      </fieldset>
      {trouble && (
        <p class="notice fail" role="alert">
          {trouble}
        </p>
      )}
      {settings && real && <ConnectionForm settings={settings} />}
    </div>
  );
}
