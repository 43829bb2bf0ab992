import { test as base, type Page } from "@playwright/test";
import { type StaticSite, serveStatic } from "../../scripts/static-site.ts";

export { expect } from "@playwright/test";

/** Tests on the built site. Addresses are relative to the base path: `page.goto("problems/01/")`. */
export const test = base.extend<object, { site: StaticSite }>({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await serveStatic();
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site.url),
});

/** For a test that runs no code: a problem's page would start Python as it opens, in every tab. */
export async function withoutPython(page: Page): Promise<void> {
  await page.context().route("**/runner.worker*", (route) => route.abort());
}
