import { scoped } from "../../storage/store/scope.ts";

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
