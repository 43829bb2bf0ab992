import { readFileSync } from "node:fs";
import { expect, type Locator, type Page, test } from "@playwright/test";
import { type Drill, drawDrills } from "../../src/components/interview/drills.ts";
import { expectAccessible } from "./axe.ts";
import { pagesHost } from "./pages-host.ts";
import { test as onSite, withoutPython } from "./site.ts";
import { Workbench } from "./workbench.ts";

const MINUTE = 60_000;
const generated = (name: string) => JSON.parse(readFileSync(`public/generated/drills/${name}.json`, "utf8"));
const reference = (file: string) => readFileSync(`src/content/interview/${file}.py`, "utf8");
const title = (page: Page) => page.getByRole("heading", { level: 1 });

/** Reaches a control with the Tab key alone, and presses it. */
async function tabTo(control: Locator, key = "Enter", direction = "Tab"): Promise<void> {
  const { keyboard } = control.page();
  for (let presses = 0; !(await control.evaluate((one) => one === document.activeElement)); presses++) {
    expect(presses, `Tab never reached ${control}`).toBeLessThan(40);
    await keyboard.press(direction);
  }
  await keyboard.press(key);
}

async function expectSound(page: Page, where: string): Promise<void> {
  await expectAccessible(page, where);
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect.soft(overflow, `${where} is wider than the screen`).toBeLessThanOrEqual(0);
}

test.describe("on a phone, offline, by keyboard", () => {
  test.use({ serviceWorkers: "allow", viewport: { width: 390, height: 800 } });

  test("Read the trace, from the rules to the debrief", async ({ page }) => {
    const host = await pagesHost();
    const button = (name: string) => page.getByRole("button", { name, exact: true });
    const drills: Drill[] = drawDrills(generated("index"), 1).map(({ id }) => generated(id));

    async function answer({ step, choices }: Drill, cause: string) {
      await expect(page.getByRole("region", { name: "The failed run" })).toBeFocused();
      await tabTo(button("Go to the questions"));
      await tabTo(page.getByRole("radio", { name: "Step 1", exact: true }), "Space");
      for (let at = 1; at < step; at++) await page.keyboard.press("ArrowDown");
      await tabTo(page.getByRole("radio", { name: choices[0]?.text }), "Space");
      for (let at = 0; choices[at]?.id !== cause; at++) await page.keyboard.press("ArrowDown");
      await tabTo(button("Answer"));
    }

    await page.goto(`${host.url}interview/`);
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    await expectSound(page, "the formats");
    host.close();
    await page.reload();

    await tabTo(page.getByRole("link", { name: "Read the trace" }));
    await expect(button("Start the clock")).toBeEnabled();
    await expectSound(page, "the rules");
    await tabTo(button("Start the clock"));
    await expect(page.getByRole("tab", { name: "Model saw" })).toBeVisible();
    await expect(page.getByRole("tab", { name: "Diagnose" })).toHaveCount(0);
    await expectSound(page, "a drill");

    const [first, second] = drills as [Drill, Drill];
    await answer(first, first.cause);
    await expect(page.getByRole("heading", { name: "Right", exact: true })).toBeFocused();
    await page.reload();
    await expect(page.getByRole("timer")).toContainText("paused");
    await expect(page.getByRole("tab", { name: "Diagnose" })).toBeVisible();
    await expectSound(page, "a verdict");
    await tabTo(button("Next trace"));

    await answer(second, second.choices.find(({ id }) => id !== second.cause)?.id ?? "");
    await expect(page.getByRole("heading", { name: "Right turn, wrong cause" })).toBeFocused();
    for (const _ of drills.slice(2)) {
      await button("Next trace").press("Enter");
      await expect(page.getByRole("region", { name: "The failed run" })).toBeFocused();
      await button("I don’t know").press("Enter");
      await expect(page.getByRole("heading", { name: "Not answered" })).toBeFocused();
    }
    await tabTo(button("See the debrief"));

    await expect(title(page)).toHaveText("1 of 10 right");
    await expect(title(page)).toBeFocused();
    const revisit = page.getByRole("region", { name: "Problems to revisit" });
    await expect(revisit.getByRole("link")).toHaveCount(9);
    await expect(revisit).not.toContainText(first.problem);
    const questions = page.getByRole("region", { name: "Follow-up questions" }).locator("summary");
    expect(new Set(await questions.allInnerTexts()).size).toBe(9);
    await expectSound(page, "the debrief");
    await tabTo(button("Review trace 2"));
    await expect(page.getByText(`Step ${second.step}`, { exact: true }).last()).toBeVisible();
    await tabTo(button("Back to the debrief"));
    await expect(title(page)).toHaveText("1 of 10 right");
  });
});

onSite("Build reveals a stage at a time, survives a reload, and ends in a debrief", async ({ page }) => {
  const desk = new Workbench(page);
  const stage = (number: number) => page.getByRole("heading", { name: `Stage ${number}:` });
  await page.goto("interview/coding/");
  await desk.button("Start the clock").click();
  await page.locator(".workbench[data-ready]").waitFor();
  expect(await desk.source()).toBe("");
  await expect(stage(1)).toBeVisible();
  await expect(stage(2)).toBeHidden();
  await expect(page.getByRole("timer")).toHaveText(/^4[45]:\d\d left$/);

  await desk.write(reference("coding/1"));
  expect(await desk.submit()).toContain("Stage 1 cleared.");
  await page.getByRole("button", { name: "Read stage 2" }).click();
  await expect(stage(2)).toBeInViewport();
  await expect(stage(3)).toBeHidden();
  await expectSound(page, "a brief");

  expect(await desk.run()).not.toContain("3 of 3");
  const diagnose = page.getByRole("tab", { name: "Diagnose" });
  await expect(page.getByRole("tab", { name: "Model saw" })).toBeVisible();
  await expect(diagnose).toHaveCount(0);
  await desk.button("Turn the clock off").click();
  await expect(diagnose).toBeVisible();
  await desk.button("Turn the clock on").click();
  await expect(diagnose).toHaveCount(0);

  // From here on, no code runs.
  await withoutPython(page);
  await page.setViewportSize({ width: 390, height: 800 });
  await page.clock.install();
  await page.reload();
  await expect(page.getByText("Stage 2 of 4")).toBeVisible();
  await expect(page.getByRole("heading", { name: "Your Run" })).toBeVisible();
  for (let minute = 0; minute < 45; minute++) await page.clock.fastForward(MINUTE);
  await expect(page.getByText("Time is up.")).toBeVisible();
  await expectSound(page, "time is up");

  await desk.button("Carry on").click();
  await tabTo(desk.button("Finish"));
  await tabTo(desk.button("Finish and see the debrief"));
  await expect(title(page)).toHaveText("1 of 4 stages cleared");
  const [cleared, failed] = await page
    .getByRole("region", { name: "How it went" })
    .getByRole("listitem")
    .all();
  await expect(cleared as Locator).toContainText(/0 Runs and 1 Submit.*Nothing.*At par/);
  await expect(failed as Locator).toContainText(/Not cleared.*after time.*the report is true/);
  await expect(page.getByRole("region", { name: "Problems to revisit" }).getByRole("link")).toHaveText([
    /^10 /,
  ]);
  await page.getByText("Your file, as you left it").click();
  await expect(page.locator(".python-code")).toContainText(reference("coding/1"));
  await expectSound(page, "the debrief");

  await page.goto("interview/");
  await expect(page.getByRole("region", { name: "Your rehearsals" })).toContainText("1 of 4 stages cleared");
});

onSite("a bug hunt shows only symptoms, and names its faults in the debrief", async ({ page }) => {
  const desk = new Workbench(page);
  const clean = reference("hunt/harness");
  async function begin() {
    await expect(page.getByRole("spinbutton", { name: "Draw" })).toHaveValue("7");
    await desk.button("Start the clock").click();
    await page.locator(".workbench[data-ready]").waitFor();
    return desk.source();
  }

  await page.goto("interview/hunt/?draw=7");
  const faulty = await begin();
  expect(faulty).not.toBe(clean);
  const reports = await page.getByRole("region", { name: "Reports" }).getByRole("listitem").allInnerTexts();
  expect(reports).toHaveLength(3);
  await expect(page.getByRole("tab", { name: "Help" })).toHaveCount(0);
  await expectSound(page, "a hunt");
  expect(await desk.submit()).not.toContain("Solved.");

  await desk.write(clean);
  await desk.button("Submit").click();
  await expect(title(page)).toHaveText("Every fault mended");
  await expect(page.getByRole("region", { name: "How it went" })).toContainText(/2 Submits.*Nothing.*At par/);
  await expect(page.getByRole("region", { name: "The faults" }).locator("blockquote")).toHaveText(reports);
  await expectSound(page, "a hunt's debrief");

  await withoutPython(page);
  await page.getByRole("link", { name: "Do this draw again" }).click();
  expect(await begin()).toBe(faulty);
});
