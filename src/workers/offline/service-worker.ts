/**
 * Pages come from the network while there is one, so the first load after a deploy is new. All that a page
 * loads has a hash in its address or comes from that page's own release, so releases never mix, and a new
 * worker can take over at once without reloading anything.
 */
import { isImmutable, type OfflineReport, type Release, releaseName } from "./release.ts";
import {
  cacheOfClient,
  cacheRelease,
  dropUnusedReleases,
  fromAnyRelease,
  fromCache,
  missingFiles,
} from "./release-caches.ts";

/** Written in by the build. */
declare const RELEASE: Release;

// TypeScript cannot load its DOM and worker libraries together, so the little that is needed is spelt out.
interface WorkerEvent {
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
  request: Request;
  clientId: string;
  resultingClientId: string;
  ports: MessagePort[];
}
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const release = RELEASE;
const ownCache = releaseName(release.id);
/** How long a page waits for a network that is there but does not answer. */
const PATIENCE_MS = 4000;

const absent = () => undefined;

async function page(request: Request, path: string): Promise<Response> {
  const address = [path, `${path}/`, path.replace(/index\.html$/, "")].find((name) =>
    Object.hasOwn(release.files, name),
  );
  const saved = await fromCache(ownCache, address ?? "404.html").catch(absent);
  // `no-cache`, because a host may let a browser reuse a page for minutes after its files have gone.
  const fresh = fetch(request, { cache: "no-cache" });
  if (!saved) return fresh;
  if (address === undefined)
    return fresh.catch(() => new Response(saved.body, { status: 404, headers: saved.headers }));
  const response = await Promise.race([
    fresh.catch(absent),
    new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS)),
  ]);
  return response && response.status < 500 ? response : saved;
}

async function immutableFile(request: Request, path: string): Promise<Response> {
  return (await fromAnyRelease(path).catch(absent)) ?? fetch(request);
}

/** The search runs in a worker, which holds no lock of its own and belongs to its page's release. */
const pageOfWorker = new Map<string, string>();

/** The icon, and the search's script and table of contents. */
async function changingFile(
  { request, clientId, resultingClientId }: WorkerEvent,
  path: string,
): Promise<Response> {
  if (resultingClientId) pageOfWorker.set(resultingClientId, clientId);
  const theirCache = await cacheOfClient(pageOfWorker.get(clientId) ?? clientId).catch(absent);
  const theirs = theirCache && (await fromCache(theirCache, path).catch(absent));
  if (theirs) return theirs;
  return fetch(request, { cache: "no-cache" }).catch(
    async () => (await fromCache(ownCache, path)) ?? Response.error(),
  );
}

async function answer(port: MessagePort | undefined): Promise<void> {
  const report = (complete: boolean) =>
    port?.postMessage({ release: release.id, complete } satisfies OfflineReport);
  if (self.registration.installing || self.registration.waiting)
    return report((await missingFiles(release)).length === 0);
  // The browser may have emptied the cache since the install.
  report(
    await cacheRelease(release).then(
      () => true,
      () => false,
    ),
  );
  if (!self.registration.installing && !self.registration.waiting) await dropUnusedReleases(release);
}

self.addEventListener("install", (event) =>
  event.waitUntil(cacheRelease(release).then(() => self.skipWaiting())),
);
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => event.waitUntil(answer(event.ports[0])));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { scope } = self.registration;
  // Requests to the learner's model are none of this worker's business.
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).replace(/[?#].*/, "");
  if (request.mode === "navigate") event.respondWith(page(request, path));
  else if (isImmutable(path)) event.respondWith(immutableFile(request, path));
  else if (Object.hasOwn(release.files, path) || path.startsWith("pagefind/"))
    event.respondWith(changingFile(event, path));
});
