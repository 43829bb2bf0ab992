import type { Page } from "@playwright/test";
import { problemIds } from "../../src/cli/problem-files.ts";
import { sample } from "../breadth.ts";
import { expect, test, withoutPython } from "./site.ts";
import { solutionOf, starterOf, Workbench } from "./workbench.ts";

test.use({ viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true });

/** In CSS pixels, each way. */
const FINGER = 40;

/** The page fits the screen, nothing is cut off at its edge, and the workbench's own controls can be hit. */
async function expectFit(page: Page, where: string) {
  const faults = await page.evaluate((finger) => {
    const shown = (css: string) =>
      [...document.querySelectorAll<HTMLElement>(css)].filter((one) => one.offsetParent);
    const small = shown(":is(.workbench, .problem-bar) :is(button, summary, a.button):not(.trace *)").filter(
      ({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < finger,
    );
    const wide = shown(
      ".workbench-tabs, .workbench-panel, .cm-scroller, #panel-problem :is(pre, table)",
    ).filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth + 1);
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [
      ...small.map((control) => `too small: ${control.ariaLabel ?? control.textContent}`),
      ...wide.map((box) => `too wide: ${box.tagName} ${box.textContent.slice(0, 40)}`),
      ...(scrollWidth > innerWidth || scrollHeight > innerHeight ? ["the page scrolls"] : []),
    ];
  }, FINGER);
  expect.soft(faults, where).toEqual([]);
}

test("by touch alone, a learner runs, follows a card to its line, edits and solves", async ({ page }) => {
  const bench = await Workbench.open(page, "01");
  const tab = (name: string) => page.locator(`#tab-${name}`);
  await expectFit(page, "the statement");

  await bench.button("Run").tap();
  await expect(bench.status).toHaveText("Run: 0 of 3 passed.");
  await expectFit(page, "a Run");
  await bench.results
    .getByRole("button", { name: /^line \d+$/ })
    .first()
    .tap();
  await expect(page.locator(".cm-marked-line")).toBeInViewport();

  await page.locator(".cm-line").first().tap();
  await bench.write(solutionOf("01"));
  await expectFit(page, "the editor");

  await test.step("a Submit that ends in the middle of typing leaves the editor open", async () => {
    await bench.submitThen(() => page.locator(".cm-line").last().tap());
    await page.keyboard.type("# typed");
    await expect(bench.editor).toBeFocused();
    expect(await bench.source()).toBe(`${solutionOf("01")}# typed`);
  });

  await bench.button("Show results").tap();
  await expect(page.getByRole("heading", { name: "Solved" })).toBeInViewport();
  await expectFit(page, "the score");
  for (const name of ["history", "help", "debrief"]) {
    await tab(name).tap();
    await expect(page.locator(`#panel-${name} .button`).first()).toBeVisible();
    await expectFit(page, name);
  }
});

test("the second tap of a double tap does not press a control that has just come", async ({ page }) => {
  await withoutPython(page);
  const bench = await Workbench.open(page, "01");
  await bench.tab("Help");
  const box = await bench.button("Show the solution now").boundingBox();
  if (!box) throw new Error("The button is not on the page.");
  // Two taps a tenth of a second apart by their own clock, however slow this machine is, and each counted as a first.
  const browser = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const timestamp of [start, start + 0.1]) {
    const touchPoints = [{ x: box.x + box.width - 10, y: box.y + box.height / 2 }];
    await browser.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp });
    await browser.send("Input.dispatchTouchEvent", {
      type: "touchEnd",
      touchPoints: [],
      timestamp: timestamp + 0.01,
    });
    await expect(bench.button("Cancel")).toBeVisible();
  }
  await bench.button("Cancel").tap();
  await expect(bench.button("Show the solution now")).toBeVisible();
});

test("with a keyboard, Tab passes through the editor, and the focus is never dropped", async ({ page }) => {
  await withoutPython(page);
  const bench = await Workbench.open(page, "01");
  const { keyboard } = page;
  await bench.tab("Code");
  await bench.write("if 1:\n    pass");
  await keyboard.press("End");
  await keyboard.press("Tab");
  await keyboard.press("Tab");
  await keyboard.press("Shift+Tab");
  await keyboard.press("Escape");
  await keyboard.press("Shift+Tab");
  await expect(bench.button("Reset starter")).toBeFocused();

  for (const [key, beyond] of [
    ["Tab", "Stop"],
    ["Shift+Tab", "Reset starter"],
  ] as const) {
    await keyboard.press(key);
    await expect(bench.editor).toBeFocused();
    await keyboard.press(key);
    await expect(bench.button(beyond)).toBeFocused();
  }
  expect(await bench.source()).toBe("if 1:\n        pass");

  await bench.button("Reset starter").press("Enter");
  await bench.button("Close this message").press("Enter");
  await expect(page.locator("#panel-code")).toBeFocused();
  expect(await bench.source()).toBe(starterOf("01"));

  await (await bench.tab("History")).getByRole("button", { name: "Restore" }).press("Enter");
  await expect(page.getByRole("tab", { name: "Code", selected: true })).toBeFocused();
});

test("every statement fits the screen", async ({ page }) => {
  await withoutPython(page);
  for (const id of sample(problemIds(), ["01", "10", "17", "20", "25"])) {
    await page.goto(`problems/${id}/`);
    await expectFit(page, id);
  }
});
