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

export const SNAPSHOTS = "snapshots";
export const CLEAN_SNAPSHOT = "clean";

/** Whether an earlier page has, in this browser. Rejects where there are no caches. */
export const hasStartedPython = async (): Promise<boolean> =>
  Boolean(await caches.match(addressIn(SNAPSHOTS, CLEAN_SNAPSHOT), { cacheName: scoped(SNAPSHOTS) }));
