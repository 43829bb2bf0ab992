import type { ModelChoice } from "../../models/real/choice.ts";
import { modelSettings, savedKey } from "../../storage/settings/model-settings.ts";

/** Read it afresh for every run, so that a new key or cap counts. */
export function chosenModel(useCache = true): ModelChoice {
  const { useReal, connection: saved, cap } = modelSettings();
  if (!useReal || !saved) return { kind: "practice", useCache };
  const { needsKey, shutdownDate: _shutdownDate, priceListed: _priceListed, ...connection } = saved;
  const key = savedKey(connection.baseUrl)?.key ?? "";
  return { kind: "real", useCache, connection: { ...connection, key }, cap, keyMissing: needsKey && !key };
}
