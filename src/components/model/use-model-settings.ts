import { useEffect, useState } from "preact/hooks";
import { type ModelSettings, modelSettings, onModelSettings } from "../../storage/settings/model-settings.ts";

/** Undefined on the server and at first, then the settings, following changes in any tab. */
export function useModelSettings(): ModelSettings | undefined {
  const [settings, setSettings] = useState<ModelSettings>();
  useEffect(() => {
    const refresh = () => setSettings({ ...modelSettings() });
    refresh();
    return onModelSettings(refresh);
  }, []);
  return settings;
}
