/** A learner comes back with what the first release stored. */
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, test, withoutPython } from "./site.ts";
import { Workbench } from "./workbench.ts";

const SAMPLES = "tests/formats/release-1";
const profile = JSON.parse(String(gunzipSync(readFileSync(`${SAMPLES}/browser.json.gz`))));
const { collections } = JSON.parse(readFileSync(`${SAMPLES}/progress.json`, "utf8"));

test.describe("its browser profile", () => {
  test.use({
    storageState: ({ site }, use) =>
      use({ cookies: [], origins: [{ ...profile.origins[0], origin: new URL(site.url).origin }] }),
  });

  test("opens whole on every page", async ({ page }) => {
    await page.goto("start-here/");
    await expect(page.locator('[data-exercise="start-here/write-the-loop"]')).toContainText("✓ Done");

    await page.goto("memory-bench/");
    await expect(page.locator(".bench-figures")).toContainText("13 of 20");
    await expect(page.getByRole("table", { name: "Finished runs" })).toContainText("(13/20)");
    await expect(page.getByRole("textbox", { name: "my_harness.py" })).toContainText("import sqlite3");

    await withoutPython(page);
    let bench = await Workbench.open(page, "01");
    expect(await bench.source()).toBe(collections.drafts["problem/01"].value.text);
    await expect((await bench.tab("Results")).locator(".trace")).toBeVisible();
    await expect((await bench.tab("History")).getByRole("listitem")).toHaveText([/3 of 3/, /20 of 20/]);
    await expect((await bench.tab("Help")).locator(".hints > li")).toHaveCount(1);
    bench = await Workbench.open(page, "02");
    await expect((await bench.tab("Results")).getByRole("alert")).toContainText("Your Submit was not scored");

    await page.goto("settings/");
    await expect(page.locator("#model-badge")).toContainText("gpt-4o-mini");
    await expect(page.getByLabel("API key")).toHaveAttribute("placeholder", /Remembered/);
    await expect(page.getByRole("region", { name: "Repository in use" })).toContainText("kettle");
    const saved = page.waitForEvent("download");
    await page.getByRole("button", { name: "Export progress" }).click();
    const exported = JSON.parse(readFileSync(await (await saved).path(), "utf8"));
    expect(exported.collections).toMatchObject(collections);
  });
});

test("its progress file is imported whole", async ({ page }) => {
  await withoutPython(page);
  await page.goto("settings/");
  await expect(page.locator("astro-island[ssr]")).toHaveCount(0);
  await page.getByLabel("Progress file").setInputFiles(`${SAMPLES}/progress.json`);
  const records = Object.values(collections).flatMap(Object.keys);
  await expect(page.getByText(`${records.length} records added`)).toBeVisible();
  const bench = await Workbench.open(page, "01");
  await expect((await bench.tab("Debrief")).getByRole("textbox").first()).toHaveValue("My own words.");
});
