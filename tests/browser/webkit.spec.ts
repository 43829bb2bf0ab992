import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { webkitDriverPath } from "../../scripts/browsers.ts";
import { expect, test } from "./site.ts";
import { openWebKit } from "./webkit.ts";
import { solutionOf } from "./workbench.ts";

// This driver turns a touch into a mouse click, so touch is tested in phone.spec.ts.
test("in WebKit at 390 px, Python is sealed, and problem 01 is edited, solved and kept", async ({ site }) => {
  const driverPath = webkitDriverPath();
  test.skip(!driverPath && !process.env.CI, "No WebKitWebDriver with xvfb-run was found.");
  const page = await openWebKit(driverPath ?? "WebKitWebDriver", { width: 390, height: 844 });
  let visits = 0;
  const witness = createServer((_, response) => response.end()).on("connection", () => visits++);

  const expectText = (css: string, text: string) =>
    expect.poll(() => page.text(css), { timeout: 120_000 }).toContain(text);

  async function write(source: string) {
    await page.click("#tab-code");
    await page.click(".cm-line");
    await page.selectAll();
    // Typed key by key, the editor would indent it a second time.
    await page.evaluate((source) => document.execCommand("insertText", false, source), source);
  }

  try {
    await once(witness.listen(0, "127.0.0.1"), "listening");
    const address = `http://127.0.0.1:${(witness.address() as AddressInfo).port}/`;
    await page.goto(`${site.url}problems/01/`);
    await write(
      readFileSync("tests/browser/python/escape-at-once.py", "utf8").replace("WITNESS_URL", address),
    );
    await page.click("[data-starts=run]");
    await expectText(".action-bar > [role=status]", "Run: 0 of 3 passed.");
    await expectText("[data-tab=results] .trace", "reached: ['arithmetic']");
    expect(await page.evaluate(() => [innerWidth, document.documentElement.scrollWidth])).toEqual([390, 390]);

    await write(solutionOf("01"));
    await page.type("# typed");
    await page.click("[data-starts=submit]");
    await expectText(".submit-score h2", "Solved");
    expect(visits).toBe(0);

    await page.reload();
    await expectText(".submit-score h2", "Solved");
    await page.click("#tab-history");
    await page.click(".history [aria-expanded]");
    const kept = () =>
      page.evaluate(() => document.querySelector<HTMLTextAreaElement>(".history textarea")?.value);
    await expect.poll(kept).toBe(`${solutionOf("01")}# typed`);
  } finally {
    page.close();
    witness.close();
  }
});
