/** The connection form's fields as typed, and their way to a connection. */

import { countOf, usdOf } from "../../models/real/amounts.ts";
import type { Connection, Price } from "../../models/real/choice.ts";
import { cleanBaseUrl, cleanKey, cleanModelName, cleanWorkspace } from "../../models/real/connection.ts";
import type { ListedModel } from "../../models/real/endpoint.ts";
import { OPENAI, type Preset, presetOf } from "../../models/real/presets.ts";
import { modelSettings, type SavedConnection, savedKey } from "../../storage/settings/model-settings.ts";

export interface ConnectionDraft {
  provider: string;
  baseUrl: string;
  model: string;
  /** Only what was just typed. A saved key is never put back in the page. */
  key: string;
  /** The endpoint that `key` was typed for, once there is one. */
  keyFor: string | undefined;
  /** Another endpoint, for which the learner has chosen to use the same key. */
  keyAlsoFor: string | undefined;
  remember: boolean;
  workspace: string;
  inputPrice: string;
  outputPrice: string;
  /** The price came from the provider's list, so it belongs to this one model. */
  priceListed: boolean;
  parallel: string;
  replySeconds: string;
  shutdownDate: string | null | undefined;
}

const NO_PRICE = { inputPrice: "", outputPrice: "", priceListed: false };

export function draftOfPreset({ id, baseUrl, model }: Preset): ConnectionDraft {
  return {
    provider: id,
    baseUrl,
    model,
    key: "",
    keyFor: undefined,
    keyAlsoFor: undefined,
    remember: false,
    workspace: "",
    parallel: "",
    replySeconds: "",
    shutdownDate: undefined,
    ...NO_PRICE,
  };
}

export function draftOfSaved(saved: SavedConnection | null): ConnectionDraft {
  if (!saved) return draftOfPreset(OPENAI);
  const { provider, baseUrl, model, price, priceListed = false, workspace = "", shutdownDate } = saved;
  return {
    ...draftOfPreset(OPENAI),
    ...{ provider, baseUrl, model, priceListed, workspace, shutdownDate },
    remember: savedKey(baseUrl)?.remembered ?? false,
    inputPrice: String(price?.input ?? ""),
    outputPrice: String(price?.output ?? ""),
    parallel: String(saved.parallel ?? ""),
    replySeconds: String(saved.replySeconds ?? ""),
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

interface HeldKey {
  key: string;
  typed: boolean;
  /** What it was entered for. */
  endpoint: string | undefined;
}

/** `usable` may go to the draft's address. Without one, `leftBehind` is a key that was entered for another. */
export function keysOf(draft: ConnectionDraft): { usable?: HeldKey; leftBehind?: HeldKey } {
  const here = endpointOf(draft);
  const { connection } = modelSettings();
  const saved = connection && savedKey(connection.baseUrl);
  const held: HeldKey[] = [];
  if (draft.key.trim()) held.push({ key: draft.key, typed: true, endpoint: draft.keyFor ?? here });
  if (saved && (connection.baseUrl === here || connection.provider === draft.provider))
    held.push({ key: saved.key, typed: false, endpoint: connection.baseUrl });
  const usable =
    held.find(({ endpoint }) => endpoint === here) ?? (here && draft.keyAlsoFor === here && held[0]);
  return usable ? { usable } : { leftBehind: held[0] };
}

export function withKey(draft: ConnectionDraft, key: string): ConnectionDraft {
  return { ...draft, key, keyFor: endpointOf(draft), keyAlsoFor: undefined };
}

/** A typed price stays when the model or address is edited. A price of 0 does not: it would lift the cap. */
export function withTarget(
  draft: ConnectionDraft,
  change: { model: string } | { baseUrl: string },
): ConnectionDraft {
  const free = [draft.inputPrice, draft.outputPrice].every((text) => !/[1-9]/.test(text.normalize("NFKC")));
  return { ...draft, ...change, shutdownDate: undefined, ...((draft.priceListed || free) && NO_PRICE) };
}

export function withListedFacts(draft: ConnectionDraft, listed: ListedModel[]): ConnectionDraft {
  const model = listed.find(({ id }) => id === draft.model.trim());
  if (!model) return draft;
  const typed = !draft.priceListed && (draft.inputPrice + draft.outputPrice).trim();
  const price = typed ? undefined : model.price;
  return {
    ...draft,
    shutdownDate: model.shutdownDate,
    ...(price && { inputPrice: String(price.input), outputPrice: String(price.output), priceListed: true }),
  };
}

/** Undefined when both are blank. Throws, with what to correct. */
export function typedPrice(draft: Pick<ConnectionDraft, "inputPrice" | "outputPrice">): Price | undefined {
  const input = usdOf(draft.inputPrice, "The price for tokens in");
  const output = usdOf(draft.outputPrice, "The price for tokens out");
  if (input !== undefined && output !== undefined) return { input, output };
  if (input === output) return undefined;
  throw new Error("Give both prices, or neither.");
}

/** Throws, with what to correct. A test can do without a model: it then only lists them. */
export function connectionOf(draft: ConnectionDraft, { needsModel }: { needsModel: boolean }): Connection {
  const { provider } = draft;
  const baseUrl = cleanBaseUrl(draft.baseUrl);
  const key = cleanKey(keysOf(draft).usable?.key ?? "");
  const preset = presetOf({ provider, baseUrl });
  if (preset.needsKey && !key) throw new Error(`Enter your ${preset.name} key.`);
  return {
    provider,
    baseUrl,
    model: needsModel || draft.model.trim() ? cleanModelName(draft.model) : "",
    key,
    workspace: preset.hasWorkspaces ? cleanWorkspace(draft.workspace) : undefined,
    price: typedPrice(draft),
    parallel: countOf(draft.parallel, "Requests at once"),
    replySeconds: countOf(draft.replySeconds, "Seconds to wait for a reply"),
  };
}
