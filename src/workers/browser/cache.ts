import { scoped } from "../../storage/store/scope.ts";
import { generatedAddress } from "../generated-address.ts";

/** Undefined on plain http, and where storage is blocked. */
export async function openCache(name: string): Promise<Cache | undefined> {
  try {
    return await caches.open(scoped(name));
  } catch {
    return undefined;
  }
}

/** A cache's key must be an address, though nothing is served at this one. */
export const addressIn = (cache: string, name: string): string =>
  new URL(`${import.meta.env.BASE_URL}${cache}/${name}`, location.href).href;

export const SNAPSHOTS = "snapshots";
export const CLEAN_SNAPSHOT = "clean";
export const WASM_ADDRESS = generatedAddress("pyodide/pyodide.asm.wasm");

/** Whether an earlier page has, in this browser, and this release's Python is here. Rejects with no caches. */
export async function hasStartedPython(): Promise<boolean> {
  const kept = await Promise.all(
    [addressIn(SNAPSHOTS, CLEAN_SNAPSHOT), WASM_ADDRESS].map((key) => caches.match(key)),
  );
  return kept.every(Boolean);
}
