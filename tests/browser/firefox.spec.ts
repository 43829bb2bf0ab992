import { launch } from "puppeteer-core";
import { firefoxPath } from "../../scripts/browsers.ts";
import { serveStatic } from "../../scripts/static-site.ts";
import { expect, test } from "./site.ts";
import { solutionOf } from "./workbench.ts";

// Playwright drives only its own patched Firefox. Puppeteer drives the one that people have, over WebDriver BiDi.
test("problem 01 is solved in Firefox, and is still solved after a reload with the server gone", {
  tag: "@broad",
}, async () => {
  const executablePath = firefoxPath();
  test.skip(!executablePath && !process.env.CI, "No Firefox was found. Install it, or set FIREFOX_PATH.");
  const site = await serveStatic();
  const browser = await launch({
    browser: "firefox",
    executablePath,
    timeout: 120_000,
    defaultViewport: { width: 1440, height: 900 },
  });
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(120_000);
    const expectText = (selector: string, text: string) =>
      expect
        .poll(() => page.evaluate((css) => document.querySelector(css)?.textContent ?? "", selector), {
          timeout: 90_000,
        })
        .toContain(text);

    await page.goto(`${site.url}problems/01/`);
    await page.locator(".cm-content").click();
    await page.click("[data-starts=run]");
    await expectText(".action-bar > [role=status]", "Run: 0 of 3 passed.");

    const modifier = process.platform === "darwin" ? "Meta" : "Control";
    await page.click(".cm-content");
    await page.keyboard.down(modifier);
    await page.keyboard.press("a");
    await page.keyboard.up(modifier);
    // Typed key by key, the editor would indent it a second time.
    await page.evaluate(
      (source) => document.execCommand("insertText", false, source),
      `# in Firefox\n${solutionOf("01")}`,
    );
    await page.click("[data-starts=submit]");
    await expectText(".submit-score h2", "Solved");

    await expectText("#offline-state button", "Available offline");
    site.close();
    await page.reload();
    await expectText(".cm-content", "# in Firefox");
    await expectText(".results-choices", "Last Submit");
    await page.click("[data-starts=run]");
    await expectText(".action-bar > [role=status]", "Run: 3 of 3 passed.");
  } finally {
    await browser.close();
    site.close();
  }
});
