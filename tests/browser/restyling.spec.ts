import type { Page } from "@playwright/test";
import { expect, test, withoutPython } from "./site.ts";

/** One `:has()` rule whose subject is any element makes Chromium restyle the whole page at every keystroke. */
const MOST_ELEMENTS = 60;

async function restyledByOneMoreSpan(page: Page, selector: string): Promise<number> {
  const browser = page.context().browser();
  const line = page.locator(selector).first();
  await line.waitFor();
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  await line.evaluate((element) => {
    element.getBoundingClientRect();
    console.timeStamp("from");
    element.appendChild(document.createElement("span")).getBoundingClientRect();
    console.timeStamp("to");
  });
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  const [from, to] = ["from", "to"].map(
    (mark) => traceEvents.find(({ args }) => args?.data?.message === mark).ts,
  );
  return traceEvents
    .filter(({ name, ts }) => name === "UpdateLayoutTree" && ts >= from && ts <= to)
    .reduce((sum, { args }) => sum + args.elementCount, 0);
}

for (const [path, selector] of [
  ["problems/07/#results", ".cm-line"],
  ["start-here/", "lesson-cell [data-line]"],
  ["memory-bench/", ".cm-line"],
  ["settings/", ".data-actions"],
]) {
  test(`a small change to ${path} restyles little of it`, async ({ page }) => {
    await withoutPython(page);
    await page.goto(path);
    const restyled = await restyledByOneMoreSpan(page, selector);
    expect(restyled).toBeGreaterThan(0);
    expect(restyled).toBeLessThan(MOST_ELEMENTS);
  });
}
