import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { problemIds } from "../../src/cli/problem-files.ts";
import { expectAccessible } from "./axe.ts";
import { cutOffAtTheEdge } from "./layout-faults.ts";
import { importRecords } from "./progress-file.ts";
import { expect, test, withoutPython } from "./site.ts";
import { Workbench } from "./workbench.ts";

const continueLink = (page: Page) => page.locator(".ways-in .next-step");
const route = (page: Page, name: string) => page.getByRole("region", { name });

const record = (value: object) => ({ version: 1, value });

function best(problem: string, passed: number, model = "practice") {
  const { id: repository } = JSON.parse(readFileSync("public/generated/repositories/about.json", "utf8"));
  const score = { problem, model, repository, passed, total: 20, solved: passed === 20, steps: 1, tokens: 1 };
  const key = [problem, model, repository].map(encodeURIComponent).join("/");
  return [key, record({ ...score, at: Number(problem) })];
}

const help = (hints: number, solution = false) => record({ hints, solution, debrief: false });

const someProgress = () => ({
  "best-scores": Object.fromEntries([
    best("01", 20),
    best("02", 20),
    best("02", 20, "<b>mini</b>"),
    best("04", 20),
    best("15", 9),
  ]),
  "help-seen": { "02": help(2), "04": help(0, true), "15": help(1) },
});

test.beforeEach(({ page }) => withoutPython(page));

test("Continue follows the route that was chosen by keyboard, and the map shows how each problem went", async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await page.goto("");
  await expect(page.locator("astro-island[ssr]")).toHaveCount(0);
  await expect(continueLink(page)).toHaveText("Start here");
  const lengths = await page.locator(".route-length strong").allTextContents();
  const hours = lengths.map((text) => Number(/^About (\d+) hours$/.exec(text)?.[1]));
  expect(new Set(hours).size).toBe(3);
  expect(hours).toEqual(hours.toSorted((a, b) => b - a));

  const choose = (name: string) => route(page, name).getByRole("button").press("Enter");
  await choose("I have built agents");
  await expect(page.getByRole("button", { name: "Your route", pressed: true })).toBeFocused();
  await expect(continueLink(page)).toHaveText(/^Start: 03 /);

  await importRecords(page, someProgress());
  await page.goto("");
  await expect(page.locator("astro-island[ssr]")).toHaveCount(0);
  await expect(continueLink(page)).toHaveText(/^Continue: 03 /);
  await choose("I have an interview this week");
  await expect(continueLink(page)).toHaveText("Continue: Read the trace");
  await route(page, "I have an interview this week").getByText("2 of 12 steps done").press("Enter");
  expect(await page.evaluate(cutOffAtTheEdge)).toEqual([]);
  await expectAccessible(page, "the routes", ".routes");

  await page.getByRole("link", { name: "Your skills" }).press("Enter");
  const map = page.getByRole("region", { name: "The map" });
  for (const [id, text] of Object.entries({
    "01": "Solved on the practice model · No hints",
    "02": "Solved on <b>mini</b> and the practice model · 2 hints",
    "04": "Solved on the practice model · Solution shown",
    "15": "Not solved yet: best 9 of 20 · 1 hint",
  }))
    await expect(map.locator(`a[href$="problems/${id}/"]`)).toContainText(text);
  await expect(page.locator(".skills-totals li")).toHaveText([
    `3 of ${problemIds().length} problems solved`,
    "1 without help",
    "1 on a real model",
  ]);
  await expect(page.locator(".skills-next li > a")).toHaveText([
    "Continue: Read the trace",
    /^Finish 15 /,
    /^Explain 04 /,
    /^Try 04 /,
  ]);
  expect(await page.evaluate(cutOffAtTheEdge)).toEqual([]);
  await expectAccessible(page, "the map of skills", "main");
});

test("a hint that is read after solving does not count as help", async ({ page }) => {
  const attempts = JSON.parse(readFileSync("tests/formats/records/attempts.v1.json", "utf8"));
  await importRecords(page, { ...someProgress(), attempts });
  const bench = await Workbench.open(page, "01");
  await bench.tab("Help");
  await expect(bench.button("Put the solution in the editor")).toBeVisible();
  await bench.button("Show hint 1 of 3").click();
  await expect(page.locator(".hints > li")).toHaveCount(1);
  await page.goto("skills/");
  await expect(page.locator('.skill a[href$="problems/01/"]')).toContainText("No hints");
});

test("the symptom index leads to every problem, and only the present chapter is unfolded", async ({
  page,
}) => {
  await page.goto("symptoms/");
  const paths = await page
    .locator(".symptoms a[data-path]")
    .evaluateAll((links) => links.map(({ dataset }) => dataset.path));
  expect(paths.sort()).toEqual(problemIds().map((id) => `problems/${id}`));

  const unfolded = page.locator(".course-contents details[open] > summary");
  await expect(unfolded).toHaveText(["Look up"]);
  const entry = page.getByRole("listitem").filter({ hasText: "The bill doubled" });
  await entry.getByRole("link").first().press("Enter");
  await expect(page.getByRole("heading", { name: "Keep less: shrinking" })).toBeInViewport();
  await expect(unfolded).toHaveText(["Context", "Look up"]);

  await page.locator(".course-contents summary", { hasText: "Safety" }).press("Enter");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/problems\/17\/$/);
  await new Workbench(page).button("All of the course").press("Enter");
  await expect(unfolded).toHaveText(["Safety", "Look up"]);
  await expect(page.locator(".course-contents [aria-current]")).toBeInViewport();
});
