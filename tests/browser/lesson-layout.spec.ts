import { globSync } from "node:fs";
import { LESSONS } from "../../scripts/lessons/lesson-files.ts";
import { CHAPTERS } from "../../src/components/course/chapters.ts";
import { cutOffAtTheEdge, smallTargets, splitNames, unreadableInFigures } from "./layout-faults.ts";
import { expect, test } from "./site.ts";

const LEAST_TARGET_PIXELS = 40;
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
    expect.soft(await page.evaluate(splitNames), "split").toEqual([]);
    expect.soft(await page.evaluate(smallTargets, LEAST_TARGET_PIXELS), "targets").toEqual([]);
    expect.soft(await page.evaluate(unreadableInFigures, LEAST_TEXT_PIXELS), "figures").toEqual([]);
  });
}
