/** What the parts that use a browser do in it. */
import { setTimeout as pause } from "node:timers/promises";
import type { Browser, Page } from "@playwright/test";
import { timed } from "./readings.ts";
import { installWatcher } from "./watcher.ts";

export interface Visit {
  browser: Browser;
  /** The course. */
  url: string;
  /** A page of nothing but Pyodide. */
  bareUrl: string;
}

const BUTTONS = {
  Run: ".action-bar [data-starts=run]",
  Submit: ".action-bar [data-starts=submit]",
  Stop: ".action-buttons > :first-child",
};
/** Many times the slowest row. */
const PATIENCE_MS = 180_000;

/** A learner reads or types for at least this long between two presses. */
export const think = (): Promise<void> => pause(2_000);

/** A first visit: nothing is cached or stored. */
export async function onNewPage<T>({ browser, url }: Visit, measure: (page: Page) => Promise<T>): Promise<T> {
  const page = await browser.newPage({
    baseURL: url,
    serviceWorkers: "block",
    viewport: { width: 1440, height: 900 },
  });
  await page.addInitScript(installWatcher);
  return measure(page).finally(() => page.close());
}

async function pressAndWait(page: Page, button: string, status: string, awaited: string): Promise<void> {
  const pressed = page.evaluate((args) => watcher.press(...args), [button, status, awaited] as const);
  if (await Promise.race([pressed, pause(PATIENCE_MS, "late", { ref: false })]))
    throw new Error(`${page.url()} never said "${awaited}", but: ${await page.locator(status).innerText()}`);
}

/** Milliseconds until the status line matches `awaited`. */
export const press = (page: Page, label: keyof typeof BUTTONS, awaited: string): Promise<number> =>
  timed(() => pressAndWait(page, BUTTONS[label], ".action-bar > [role=status]", awaited));

/** To the verdicts, whatever they are. */
export const run = (page: Page): Promise<number> => press(page, "Run", String.raw`^Run: \d+ of`);

/** A harness that crashes gets its verdicts too, and sooner. */
export const checkModelWasAsked = (page: Page): Promise<void> =>
  page.locator("#panel-results").getByText("What the model saw").first().waitFor();

export async function runCell(page: Page, id: string): Promise<number> {
  const cell = `lesson-cell[data-id="${id}"]`;
  const time = await timed(() =>
    pressAndWait(page, `${cell} [data-action=run]`, `${cell} .cell-bar [role=status]`, "^Finished"),
  );
  if (await page.locator(`${cell} :is(.cell-error, .notice.fail)`).count()) throw new Error(`${id} failed.`);
  return time;
}

/** Until its scripts have run, so that a press is heard. */
export const open = (page: Page, path: string): Promise<number> =>
  timed(() => page.goto(path, { waitUntil: "domcontentloaded" }));

/** The longest main-thread task while `work` goes on. */
export async function longestTaskIn(page: Page, work: () => Promise<unknown>): Promise<number> {
  await page.evaluate(() => watcher.longestTask());
  await work();
  return page.evaluate(() => watcher.longestTask());
}

/** Scrolls the open trace to its end, a screen at each frame. */
export const scrollTrace = (page: Page): Promise<void> =>
  page.locator("#panel-results").evaluate(async (pane) => {
    pane.scrollTo(0, 0);
    while (pane.scrollTop + pane.clientHeight < pane.scrollHeight - 1) {
      pane.scrollBy(0, pane.clientHeight);
      await new Promise(requestAnimationFrame);
    }
  });
