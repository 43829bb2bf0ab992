/** Python's WebAssembly is too large for the HTTP cache of a private window, where each page would fetch it again. */
import { openCache, WASM_ADDRESS } from "./cache.ts";

const CACHE = "wasm";

let isSuspect = false;
let booted: Blob | undefined;

export const keptWasm = {
  async read(): Promise<Blob | undefined> {
    if (isSuspect) return undefined;
    const kept = await (await openCache(CACHE))?.match(WASM_ADDRESS);
    return kept?.blob();
  },

  /** After a failure, what is kept is passed over. */
  suspect(): void {
    isSuspect = true;
  },

  hasBooted(wasm: Blob): void {
    booted = wasm;
  },

  /** Replaces what is kept with the file that has booted, unless the service worker has saved it already. */
  async write(): Promise<void> {
    const cache = await openCache(CACHE);
    if (!cache || !booted) return;
    for (const old of await cache.keys()) await cache.delete(old);
    if (!(await caches.match(WASM_ADDRESS))) await cache.put(WASM_ADDRESS, new Response(booted));
  },
};
