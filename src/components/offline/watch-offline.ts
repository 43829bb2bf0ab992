import { type OfflineReport, releaseName, SERVICE_WORKER } from "../../workers/offline/release.ts";

/** `outdated`: the site has a newer release than this page. */
export type OfflineState = "saving" | "available" | "outdated" | "failed" | "unsupported";

const QUIET_MS = 4000;
/** Firefox ends a service worker that has had no event for a minute, even in the middle of an install. */
const KEEP_AWAKE_MS = 10_000;
const BASE = import.meta.env.BASE_URL;

/** Settles once the page has loaded nothing for a while, which leaves Python time to start. */
function quiet(): Promise<void> {
  return new Promise((resolve) => {
    let timer: ReturnType<typeof setTimeout>;
    const restart = () => {
      clearTimeout(timer);
      timer = setTimeout(() => {
        observer.disconnect();
        resolve();
      }, QUIET_MS);
    };
    const observer = new PerformanceObserver(restart);
    observer.observe({ type: "resource" });
    restart();
  });
}

function ask(worker: ServiceWorker): Promise<OfflineReport> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage(null, [port2]);
  });
}

function installed(worker: ServiceWorker | null): Promise<boolean> {
  return new Promise((resolve) => {
    if (!worker) return resolve(true);
    const keepAwake = setInterval(() => void ask(worker), KEEP_AWAKE_MS);
    worker.addEventListener("statechange", () => {
      clearInterval(keepAwake);
      if (worker.state === "activated" || worker.state === "redundant") resolve(worker.state === "activated");
    });
  });
}

/** Has the course saved for offline use, and reports how that stands. It never reloads the page. */
export async function watchOffline(release: string, show: (state: OfflineState) => void): Promise<void> {
  let registration: ServiceWorkerRegistration | undefined;
  try {
    registration = await navigator.serviceWorker.getRegistration(BASE);
    void navigator.locks.request(releaseName(release), { mode: "shared" }, () => new Promise(() => {}));
  } catch {
    return show("unsupported");
  }
  // A copy of the course further up the same origin has a worker of its own.
  if (registration && new URL(registration.scope).pathname !== BASE) registration = undefined;

  const report = async (ifOtherRelease: OfflineState) => {
    if (!registration?.active) return show("failed");
    const saved = await ask(registration.active);
    show(!saved.complete ? "failed" : saved.release === release ? "available" : ifOtherRelease);
  };

  const save = async () => {
    try {
      if (!registration?.active) show("saving");
      registration = await navigator.serviceWorker.register(BASE + SERVICE_WORKER, {
        updateViaCache: "none",
      });
      if (registration.active) await registration.update();
      // An update that fails leaves the last whole release in place.
      await report(
        (await installed(registration.installing ?? registration.waiting)) ? "outdated" : "available",
      );
    } catch {
      await report("available");
    }
  };

  navigator.serviceWorker.addEventListener("controllerchange", () => void report("outdated"));
  // A page from before a deploy, which was never saved, has asked for code that has gone.
  addEventListener("vite:preloadError", () => void save());
  addEventListener("online", () => void save());

  if (registration?.active) void report("saving");
  else show("saving");
  await quiet();
  await save();
}
