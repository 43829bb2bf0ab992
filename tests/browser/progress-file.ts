import type { Page } from "@playwright/test";
import { expect } from "./site.ts";

/** Imports a progress file with these collections, in Settings. */
export async function importRecords(page: Page, collections: Record<string, unknown>): Promise<void> {
  const progress = { format: "harness-lab-progress", version: 1, exportedAt: new Date(), collections };
  await page.goto("settings/");
  await expect(page.locator("astro-island[ssr]")).toHaveCount(0);
  await page.getByLabel("Progress file").setInputFiles({
    name: "mine.json",
    mimeType: "application/json",
    buffer: Buffer.from(JSON.stringify(progress)),
  });
  await expect(page.getByText(/\d records? added/)).toBeVisible();
}
