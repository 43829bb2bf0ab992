/** Python's WebAssembly is too large for the HTTP cache of a private window, where each page would fetch it again. */
import { openCache, WASM_ADDRESS } from "./cache.ts";

const CACHE = "wasm";

export async function keptWasm(): Promise<Blob | undefined> {
  const kept = await (await openCache(CACHE))?.match(WASM_ADDRESS);
  return kept?.blob();
}

/** Replaces what was kept, unless the service worker has saved this file already. */
export async function keepWasm(wasm: Blob): Promise<void> {
  const cache = await openCache(CACHE);
  if (!cache) return;
  for (const old of await cache.keys()) await cache.delete(old);
  if (!(await caches.match(WASM_ADDRESS))) await cache.put(WASM_ADDRESS, new Response(wasm));
}
