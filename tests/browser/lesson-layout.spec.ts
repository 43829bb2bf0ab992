import { globSync } from "node:fs";
import { LESSONS } from "../../scripts/lessons/lesson-files.ts";
import { CHAPTERS } from "../../src/components/course/chapters.ts";
import { cutOffAtTheEdge, smallTargets, splitNames, unreadableInFigures } from "./layout-faults.ts";
import { expect, test } from "./site.ts";

/** Only a name that could have fitted on a line counts. */
const SHORT_NAMES = /\b[a-z]\w{1,17}\b/gi;
/** A link within a sentence is left out, as in WCAG. */
const TARGETS =
  "header :is(a, button), .lesson-box :is(button, summary, label, input[type=range]):not(.trace-text *)";
const LEAST_TARGET = { width: 40, height: 40 };
const LEAST_TEXT_PIXELS = 11;

const taught: readonly string[] = Object.values(CHAPTERS).flat();
const pages = globSync("*.mdx", { cwd: LESSONS, exclude: ["404.mdx"] }).map((file) =>
  file.replace(".mdx", ""),
);

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

for (const name of pages) {
  test(`${name} can be read and tapped on a phone`, async ({ page }) => {
    await page.goto(`${name}/`);
    await page.locator("main details").evaluateAll((all) => {
      for (const details of all) details.setAttribute("open", "");
    });
    if (taught.includes(name)) expect.soft(await page.locator("figure.diagram").count()).toBeGreaterThan(0);
    expect.soft(await page.evaluate(cutOffAtTheEdge), "cut off").toEqual([]);
    expect.soft(await page.locator("main").evaluate(splitNames, SHORT_NAMES), "split").toEqual([]);
    expect.soft(await page.locator(TARGETS).evaluateAll(smallTargets, LEAST_TARGET), "targets").toEqual([]);
    expect.soft(await page.evaluate(unreadableInFigures, LEAST_TEXT_PIXELS), "figures").toEqual([]);
  });
}
