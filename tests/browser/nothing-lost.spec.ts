import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { startProvider, TEST_KEY } from "../provider-server/server.ts";
import { expectAccessible } from "./axe.ts";
import { connectPage } from "./connect-page.ts";
import { expect, test, withoutPython } from "./site.ts";
import { stallDatabase } from "./stall-database.ts";
import { Workbench } from "./workbench.ts";

const PROBLEM = "problems/01/";
const on = (page: Page) => new Workbench(page);

/** An edit leaves the journal only once IndexedDB has it. */
const reachedDatabase = (page: Page, edit: string) =>
  expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).not.toContain(edit);

test("a keystroke just before the tab closes is there on return", async ({ page, context }) => {
  await withoutPython(page);
  await page.addInitScript(() => {
    navigator.storage.persist = async () => {
      document.title = "asked to persist";
      return true;
    };
  });
  await page.goto(PROBLEM);
  await on(page).write("# last word");
  await expect(page).toHaveTitle("asked to persist");
  await stallDatabase(page);
  await page.keyboard.type("s");
  await page.close();

  const later = await context.newPage();
  await later.goto(PROBLEM);
  await expect(on(later).editor).toHaveText("# last words");
  await expect(later.getByText("also edited in another tab")).toBeHidden();
});

test("the same problem edited in two tabs loses neither edit", async ({ page, context }) => {
  await withoutPython(page);
  const other = await context.newPage();
  // As a tab that the browser has frozen: it hears nothing of the first.
  await other.addInitScript(() =>
    Object.defineProperty(BroadcastChannel.prototype, "onmessage", { set() {} }),
  );
  await Promise.all([page.goto(PROBLEM), other.goto(PROBLEM)]);
  await expect(on(other).editor).toContainText("def run");
  await on(page).write("# <b>first</b>");
  await reachedDatabase(page, "<b>first</b>");
  await on(other).write("# second");

  for (const tab of [other, page]) await expect(tab.getByText("also edited in another tab")).toBeVisible();
  await page.reload();
  await expect(on(page).editor).toHaveText("# second");
  await page.getByText("Show the other version").click();
  await expect(page.getByRole("textbox", { name: "The other version" })).toHaveValue("# <b>first</b>");
  await expectAccessible(page, "the other version", ".draft-conflict");
  await on(page).button("Switch to the other version").click();
  await expect(on(page).editor).toHaveText("# <b>first</b>");
  await on(page).button("Discard the other version").click();
  await expect(page.getByText("also edited in another tab")).toBeHidden();
});

test("with all storage refused, the course runs and says that nothing is being saved", async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ["indexedDB", "localStorage", "sessionStorage"])
      Object.defineProperty(globalThis, name, {
        get() {
          throw new DOMException("Access is denied.", "SecurityError");
        },
      });
  });
  await page.goto(PROBLEM);
  await expect(page.getByText("Nothing is being saved")).toBeVisible();
  await expectAccessible(page, "the notice", "#storage-notice");
  await on(page).solve("01");
});

test("with storage full, and then cleared, the course runs and says so", async ({ page, context, site }) => {
  const { origin } = new URL(site.url);
  const browser = await context.newCDPSession(page);
  await browser.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await page.goto(PROBLEM);
  await on(page).solve("01");
  await expect(page.getByText(/Nothing is being saved.*storage is full/)).toBeVisible();

  await browser.send("Storage.overrideQuotaForOrigin", { origin });
  await stallDatabase(page);
  await on(page).write("# on screen");
  await browser.send("Storage.clearDataForOrigin", { origin, storageTypes: "all" });
  await expect(page.getByText("The browser cleared this site's storage")).toBeVisible();
  await on(page).write("# afterwards");
  await reachedDatabase(page, "# afterwards");
  await page.reload();
  await expect(on(page).editor).toHaveText("# afterwards");
});

test("progress is exported without the key, survives Start over in the file, and imports again", async ({
  page,
}) => {
  await withoutPython(page);
  await page.goto(PROBLEM);
  await on(page).write("# my work");
  const provider = await startProvider();
  await connectPage(page, provider).finally(() => provider.close());
  const webStorage = () => page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
  expect(await webStorage()).toContain(TEST_KEY);
  await on(page).button("Start over…").click();
  await expectAccessible(page, "Start over", ".data-settings");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    on(page).button("Export first").click(),
  ]);
  const exported = readFileSync(await download.path());
  expect(String(exported)).not.toContain(TEST_KEY);
  await on(page).button("Cancel").click();

  const choose = (name: string, buffer: Buffer) =>
    page.getByLabel("Progress file").setInputFiles({ name, buffer, mimeType: "application/json" });
  await choose("mine.json", exported);
  await expect(page.getByText("0 records added, 0 merged, 1 already here")).toBeVisible();

  await on(page).button("Start over…").click();
  await on(page).button("Delete everything").click();
  await expect(page.getByText("Everything was deleted")).toBeVisible();
  expect(await webStorage()).not.toContain(TEST_KEY);

  await choose("<b>cut.json", exported.subarray(0, -9));
  await expect(page.getByText(/<b>cut.json was not imported.*not valid JSON/)).toBeVisible();
  await choose("mine.json", exported);
  await expect(page.getByText("1 record added")).toBeVisible();
  await page.goto(PROBLEM);
  await expect(on(page).editor).toHaveText("# my work");
});
