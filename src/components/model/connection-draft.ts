/** The connection form's fields as typed, and their way to a connection. */

import type { Connection } from "../../models/real/choice.ts";
import { cleanBaseUrl, cleanKey, cleanModelName } from "../../models/real/connection.ts";
import { OPENAI, type Preset, presetOf } from "../../models/real/presets.ts";
import { type SavedConnection, savedKey } from "../../storage/model-settings.ts";

export interface ConnectionDraft {
  provider: string;
  baseUrl: string;
  model: string;
  /** Only what was just typed. A saved key is never put back in the page. */
  key: string;
  /** The endpoint that `key` was typed for, once there is one. */
  keyFor: string | undefined;
  remember: boolean;
  inputPrice: string;
  outputPrice: string;
  parallel: string;
  shutdownDate: string | null | undefined;
}

const NO_MODEL_FACTS = { inputPrice: "", outputPrice: "", shutdownDate: undefined };

export function draftOfPreset({ id, baseUrl, model }: Preset): ConnectionDraft {
  return {
    provider: id,
    baseUrl,
    model,
    key: "",
    keyFor: undefined,
    remember: false,
    parallel: "",
    ...NO_MODEL_FACTS,
  };
}

export function draftOfSaved(saved: SavedConnection | null): ConnectionDraft {
  if (!saved) return draftOfPreset(OPENAI);
  const { provider, baseUrl, model, price, parallel, shutdownDate } = saved;
  return {
    ...draftOfPreset(OPENAI),
    ...{ provider, baseUrl, model, shutdownDate },
    remember: savedKey(baseUrl)?.remembered ?? false,
    inputPrice: String(price?.input ?? ""),
    outputPrice: String(price?.output ?? ""),
    parallel: String(parallel ?? ""),
  };
}

/** Undefined while the text is no address. */
export function endpointOf({ baseUrl }: Pick<ConnectionDraft, "baseUrl">): string | undefined {
  try {
    return cleanBaseUrl(baseUrl);
  } catch {
    return undefined;
  }
}

export function withBaseUrl(draft: ConnectionDraft, baseUrl: string): ConnectionDraft {
  const moved = draft.keyFor !== undefined && draft.keyFor !== endpointOf({ baseUrl });
  return { ...draft, baseUrl, ...(moved && { key: "", keyFor: undefined }) };
}

export function withKey(draft: ConnectionDraft, key: string): ConnectionDraft {
  return { ...draft, key, keyFor: endpointOf(draft) };
}

export function withModel(draft: ConnectionDraft, model: string): ConnectionDraft {
  return { ...draft, model, ...NO_MODEL_FACTS };
}

/** Throws, with what to correct. A test can do without a model: it then only lists them. */
export function connectionOf(draft: ConnectionDraft, { needsModel }: { needsModel: boolean }): Connection {
  const { provider } = draft;
  const baseUrl = cleanBaseUrl(draft.baseUrl);
  const key = cleanKey(draft.key) || (savedKey(baseUrl)?.key ?? "");
  const preset = presetOf({ provider, baseUrl });
  if (preset.needsKey && !key) throw new Error(`Enter your ${preset.name} key.`);
  const model = needsModel || draft.model.trim() ? cleanModelName(draft.model) : "";
  if (!draft.inputPrice !== !draft.outputPrice) throw new Error("Give both prices, or neither.");
  const price = draft.inputPrice
    ? { input: Number(draft.inputPrice), output: Number(draft.outputPrice) }
    : undefined;
  if (price && !(price.input >= 0 && price.output >= 0)) throw new Error("A price is a number, 0 or more.");
  const parallel = draft.parallel ? Number(draft.parallel) : undefined;
  if (parallel !== undefined && !(Number.isInteger(parallel) && parallel >= 1)) {
    throw new Error("Requests at once is a whole number, 1 or more.");
  }
  return { provider, baseUrl, model, key, price, parallel };
}
