import { globSync } from "node:fs";
import type { Locator } from "@playwright/test";
import { sample } from "../breadth.ts";
import { expectAccessible } from "./axe.ts";
import { expect, test, withoutPython } from "./site.ts";
import { solutionOf, Workbench } from "./workbench.ts";

/** The problem page, the interview and the map are checked by their own tests, in use. */
const ONE_OF_EACH_KIND = ["", "settings/", "side-effects/", "problems/16/", "memory-bench/", "symptoms/"];

test("axe finds nothing on any page, in either theme", async ({ page }) => {
  test.slow();
  await withoutPython(page);
  const pages = globSync("**/*.html", { cwd: "dist" }).map((file) => file.replace(/index\.html$/, ""));
  expect(pages).toEqual(expect.arrayContaining(ONE_OF_EACH_KIND));
  for (const path of sample(pages, ONE_OF_EACH_KIND)) {
    await page.goto(`./${path}`);
    if (path.startsWith("problems/")) await expect(new Workbench(page).editor).toBeVisible();
    await expectAccessible(page, `/${path}`);
  }
});

test("problem 01 is solved by keyboard alone, and axe finds nothing on the way", async ({ page }) => {
  const { keyboard } = page;
  async function tabTo(target: Locator, key = "Tab") {
    await target.waitFor();
    for (let presses = 0; presses < 60; presses++) {
      if (await target.evaluate((element) => element === document.activeElement)) return;
      await keyboard.press(key);
    }
    throw new Error(`The keyboard never reached ${target}.`);
  }

  await page.goto("./");
  await tabTo(page.getByRole("link", { name: "Open problem 01" }));
  await keyboard.press("Enter");
  const bench = new Workbench(page);
  await bench.editor.waitFor();

  await tabTo(page.getByRole("tab", { name: "Problem" }));
  await keyboard.press("ArrowRight");
  await expect(bench.results.locator(".trace-card").first()).toBeVisible();
  await expectAccessible(page, "the starter's trace");
  await tabTo(bench.results.getByRole("button", { name: /^line \d+$/ }).first());
  await keyboard.press("Enter");
  await expect(bench.editor).toBeFocused();

  await keyboard.press("ControlOrMeta+a");
  await keyboard.insertText(solutionOf("01"));
  await keyboard.press("ControlOrMeta+Enter");
  expect(await bench.ending()).toBe("Run: 3 of 3 passed.");
  await expect(page.getByText("Esc then Tab leaves the editor")).toBeVisible();
  await keyboard.press("Escape");
  await tabTo(bench.button("Submit"));
  await keyboard.press("Enter");
  expect(await bench.ending()).toContain("Solved.");
  expect(await bench.source()).toBe(solutionOf("01"));
  await expectAccessible(page, "the score");

  await (await bench.tab("History")).getByRole("button", { name: "Source" }).first().click();
  await expectAccessible(page, "History");
  await bench.tab("Help");
  await bench.button("Show hint 1 of 3").click();
  await expectAccessible(page, "Help");
  await bench.tab("Debrief");
  await bench.button("Show a model explanation").click();
  await page.locator(".follow-up summary").first().click();
  await bench.button("All of the course").click();
  await expectAccessible(page, "Debrief and the course's list");

  await keyboard.press("Escape");
  await page.setViewportSize({ width: 390, height: 800 });
  await bench.tab("Code");
  await bench.button("Menu").click();
  await expectAccessible(page, "a phone");
});
