/** The chosen model and its key. In Web Storage, apart from the records that an export reads. */

import { isCount } from "../../basics/is-count.ts";
import { type Connection, type DailyCap, DEFAULT_CAP } from "../../models/real/choice.ts";
import { announce, onNotice } from "../store/notices.ts";
import { scoped } from "../store/scope.ts";
import { isFlag, isText, shape } from "../store/shape.ts";

export interface SavedConnection extends Omit<Connection, "key"> {
  needsKey: boolean;
  /** From the provider's list of models, when the connection was last tested. */
  shutdownDate?: string | null | undefined;
  /** The price came from that list too, and was not typed. */
  priceListed?: boolean;
}

export interface ModelSettings {
  /** The connection is kept while the practice model is in use. */
  useReal: boolean;
  connection: SavedConnection | null;
  cap: DailyCap;
  /** Rises at each "Forget", which so reaches the copies in other tabs. */
  keyEra: number;
}

interface SavedKey {
  key: string;
  /** The only endpoint that it is ever given to. */
  baseUrl: string;
  era: number;
}

type Place = "localStorage" | "sessionStorage";

const SETTINGS = scoped("model");
const KEY = scoped("model-key");
const DEFAULTS: ModelSettings = { useReal: false, connection: null, cap: DEFAULT_CAP, keyEra: 0 };

const isAmount = (value: unknown): value is number => Number.isFinite(value) && (value as number) >= 0;
const isConnection = (value: unknown): value is SavedConnection | null => {
  const { provider, baseUrl, model, price, parallel = 1 } = Object(value) as SavedConnection;
  const priced = !price || [price.input, price.output].every(isAmount);
  return value === null || ([provider, baseUrl, model].every(isText) && priced && parallel >= 1);
};
const isCap = (value: unknown): value is DailyCap =>
  [Object(value).usd, Object(value).tokens].every(isAmount);
const settingsShape = shape<ModelSettings>({
  useReal: isFlag,
  connection: isConnection,
  cap: isCap,
  keyEra: isCount,
});
const keyShape = shape<SavedKey>({ key: isText, baseUrl: isText, era: isCount });

const listeners = new Set<() => void>();

function read(place: Place, name: string): unknown {
  try {
    const { version, value } = JSON.parse(globalThis[place].getItem(name) ?? "");
    return version === 1 ? value : undefined;
  } catch {
    return undefined;
  }
}

function remove(place: Place): void {
  if (read(place, KEY)) globalThis[place].removeItem(KEY);
}

function write(place: Place, name: string, value: unknown): void {
  try {
    globalThis[place].setItem(name, JSON.stringify({ version: 1, value }));
  } catch {
    throw new Error("This browser does not let the site store settings, so the model cannot be changed.");
  }
  for (const listener of listeners) listener();
}

export function modelSettings(): ModelSettings {
  const parsed = settingsShape.safeParse(read("localStorage", SETTINGS));
  return parsed.success ? parsed.data : DEFAULTS;
}

export function saveModelSettings(change: Partial<ModelSettings>): void {
  write("localStorage", SETTINGS, { ...modelSettings(), ...change });
}

/** On the way, removes a key that was forgotten in another tab or whose endpoint is no longer the saved one. */
function currentKeys(): (SavedKey & { remembered: boolean })[] {
  const { keyEra, connection } = modelSettings();
  return (["sessionStorage", "localStorage"] as const).flatMap((place) => {
    const parsed = keyShape.safeParse(read(place, KEY));
    if (parsed.success && parsed.data.era === keyEra && parsed.data.baseUrl === connection?.baseUrl) {
      return { ...parsed.data, remembered: place === "localStorage" };
    }
    remove(place);
    return [];
  });
}

/** Undefined in a new tab, unless the key is remembered, and for any endpoint but the one it was entered for. */
export function savedKey(baseUrl: string): { key: string; remembered: boolean } | undefined {
  return currentKeys().find((saved) => saved.baseUrl === baseUrl);
}

/** Puts the connection in use. The key replaces any other in this tab and on this device. */
export function saveConnection(connection: SavedConnection, key: string, remember: boolean): void {
  remove("sessionStorage");
  remove("localStorage");
  saveModelSettings({ useReal: true, connection });
  const saved: SavedKey = { key, baseUrl: connection.baseUrl, era: modelSettings().keyEra };
  if (key) write(remember ? "localStorage" : "sessionStorage", KEY, saved);
}

export function forgetKey(): void {
  remove("sessionStorage");
  remove("localStorage");
  saveModelSettings({ keyEra: modelSettings().keyEra + 1 });
  announce({ type: "key-forgotten" });
}

/** Calls back on a change in any tab, and on a return to a page that the browser had frozen. */
export function onModelSettings(listener: () => void): () => void {
  const watching = new AbortController();
  const changed = () => {
    currentKeys();
    listener();
  };
  listeners.add(listener);
  for (const event of ["storage", "pageshow"]) addEventListener(event, changed, { signal: watching.signal });
  const stopNotices = onNotice(({ type }) => type === "erased" && changed());
  return () => {
    listeners.delete(listener);
    watching.abort();
    stopNotices();
  };
}
