import type { Page } from "@playwright/test";

/** Holds a write transaction open, so that nothing reaches IndexedDB. Gives a function that lets go. */
export async function stallDatabase(page: Page): Promise<() => Promise<void>> {
  const stall = await page.evaluateHandle(async () => {
    const [database] = await indexedDB.databases();
    const opening = indexedDB.open(database?.name ?? "");
    await new Promise((opened) => (opening.onsuccess = opened));
    const store = opening.result.transaction("records", "readwrite").objectStore("records");
    const stall = new AbortController();
    const spin = () => {
      if (!stall.signal.aborted) store.count("none").onsuccess = spin;
    };
    spin();
    return stall;
  });
  return () => stall.evaluate((stall) => stall.abort());
}
