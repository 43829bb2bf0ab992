/** One cache for each release. Only whole releases are ever used for a page. */
import { isImmutable, isPage, type Release, releaseName } from "./release.ts";

const BASE = import.meta.env.BASE_URL;

async function cacheNames(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(releaseName("")));
}

async function heldLocks(): Promise<LockInfo[]> {
  const { held = [] } = await navigator.locks.query();
  return held.filter(({ name }) => name?.startsWith(releaseName("")));
}

export function fromCache(cacheName: string, path: string): Promise<Response | undefined> {
  return caches.match(BASE + path, { cacheName, ignoreVary: true });
}

export async function fromAnyRelease(path: string): Promise<Response | undefined> {
  for (const name of await cacheNames()) {
    const response = await fromCache(name, path);
    if (response) return response;
  }
  return undefined;
}

/** The cache of the release that a page was loaded from. */
export async function cacheOfClient(clientId: string): Promise<string | undefined> {
  return (await heldLocks()).find((lock) => lock.clientId === clientId)?.name;
}

/** Rejects unless the server's file is this release's: a deploy may land in the middle of a download. */
async function download(release: Release, path: string): Promise<Response> {
  const response = await fetch(BASE + path, {
    priority: "low",
    cache: isImmutable(path) ? "default" : "no-cache",
    // Some hosts add to the HTML that they serve, so a page is known by the id in it.
    integrity: isPage(path) ? "" : (release.files[path] ?? ""),
  });
  const ours = response.ok && (!isPage(path) || (await response.clone().text()).includes(release.id));
  if (!ours) throw new Error(`${path} is not the file of release ${release.id}.`);
  // A browser refuses a redirected response as the answer to a navigation.
  return response.redirected ? new Response(response.body, response) : response;
}

export async function missingFiles(release: Release): Promise<string[]> {
  const cache = await caches.open(releaseName(release.id));
  const present = new Set((await cache.keys()).map(({ url }) => new URL(url).pathname));
  return Object.keys(release.files).filter((path) => !present.has(BASE + path));
}

/** One file at a time, to leave the network to the learner. What an earlier release has is copied. */
export async function cacheRelease(release: Release): Promise<void> {
  const cache = await caches.open(releaseName(release.id));
  for (const path of await missingFiles(release)) {
    const unchanged = isImmutable(path) ? await fromAnyRelease(path) : undefined;
    await cache.put(BASE + path, unchanged ?? (await download(release, path)));
  }
}

/** Keeps `current`, and any release that an open page was loaded from. */
export async function dropUnusedReleases(current: Release): Promise<void> {
  const inUse = new Set([releaseName(current.id), ...(await heldLocks()).map(({ name }) => name)]);
  for (const name of await cacheNames()) if (!inUse.has(name)) await caches.delete(name);
}
