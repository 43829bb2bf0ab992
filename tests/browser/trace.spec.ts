import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import type { Score } from "../../src/engine/score.ts";
import { readTraceFile } from "../../src/trace/trace-file.ts";
import { actingRun } from "../unit/trace/acting.ts";
import { longRun } from "../unit/trace/runs.ts";
import { expectAccessible } from "./axe.ts";
import { smallTargets, splitNames } from "./layout-faults.ts";
import { expect, test, withoutPython } from "./site.ts";
import { solutionOf, starterOf, Workbench } from "./workbench.ts";

const harness = (name: string) => readFileSync(`tests/browser/trace-harnesses/${name}.py`, "utf8");
const starterScore = (id: string): Score =>
  JSON.parse(readFileSync(`public/generated/starters/${id}.json`, "utf8"));

const VIEWS = ["Trace", "Result", "Model saw", "Tokens", "Compare", "Diagnose"] as const;

async function inspect(page: Page, id: string, { python = false } = {}) {
  if (!python) await withoutPython(page);
  const bench = await Workbench.open(page, id);
  await bench.tab("Results");
  const root = page.locator(".inspector");
  // Cards get their buttons once the live inspector has replaced the server's.
  await root.locator(".trace-card-buttons").first().waitFor({ state: "attached" });
  const panel = root.getByRole("tabpanel");
  return {
    bench,
    root,
    panel,
    cards: (role: string) => panel.locator(`.trace-card[data-role=${role}]`),
    button: (name: string | RegExp) => root.getByRole("button", { name, exact: true }).first(),
    async view(name: string) {
      await root.getByRole("tab", { name, exact: true }).click();
      await expect(panel).not.toContainText("Loading");
    },
  };
}

const expectAccessibleTrace = (page: Page, where: string) => expectAccessible(page, where, ".trace");

test("the page's own HTML holds the starter's cards, with no dead button on them", async ({ request }) => {
  const html = await (await request.get("problems/01/")).text();
  expect(html).toContain("System prompt");
  expect(html).toContain("Not sent to the model");
  expect(html).not.toContain("Copy this card");
});

test("a learner finds the fault of problem 01 in each view, fixes it and compares", async ({ page }) => {
  const { bench, panel, cards, button, view } = await inspect(page, "01", { python: true });
  const [task] = starterScore("01").tasks ?? [];
  await expect(cards("model")).toHaveCount(task?.steps ?? -1);
  await expect(cards("model").first()).toContainText("Simulator’s reason");
  await cards("tool").first().getByRole("button", { name: /^line/ }).click();
  await expect(page.locator(".cm-marked-line")).toContainText("tools.call(");

  await view("Result");
  await expect(panel).toContainText("Out of steps");
  await expect(panel.locator(".result-answers")).toContainText(task?.expected ?? "?");
  await expectAccessibleTrace(page, "Result");

  await view("Tokens");
  await expect(panel.locator(".tokens-total strong")).toHaveText(task?.tokens.toLocaleString("en-US") ?? "?");
  await expectAccessibleTrace(page, "Tokens");
  await button(/^Step 2 /).click();
  await expect(panel).toContainText("Since step 1: no message added, removed or rewritten.");
  await expect(panel).toContainText("Results that are not in this request");

  await view("Diagnose");
  await expect(panel).not.toContainText("never reached");
  await button("Diagnose this task").click();
  await expect(panel.getByRole("listitem").first()).toContainText("A result never reached the model");
  await expectAccessibleTrace(page, "Diagnose");
  await button("Show in the trace").click();
  await expect(panel.locator(".trace-card[aria-current]")).toHaveAttribute("data-role", "tool");
  await expect(panel.locator(".trace-card[aria-current]")).toBeInViewport();

  await bench.write(solutionOf("01"));
  expect(await bench.run()).toContain("3 of 3");
  await expect(cards("tool").first()).toContainText("Passed on unchanged in step 2");
  await expectAccessibleTrace(page, "Trace");
  await view("Model saw");
  await button("Step 2").click();
  await expect(panel.locator("[data-role=tool][data-status=added]").first()).toContainText(
    task?.expected ?? "?",
  );
  await expectAccessibleTrace(page, "Model saw");
  await view("Compare");
  await expect(panel).toContainText("First difference: step 2");
  await expect(panel.locator(".compare-row[open] > summary")).toContainText("Step 2");
  await expect(panel.locator(".source-diff ins").filter({ hasText: "resp.message" })).toHaveCount(1);
  await expectAccessibleTrace(page, "Compare");

  await test.step("markup stays text in every view", async () => {
    const dialogs: string[] = [];
    page.on("dialog", (dialog) => void dialogs.push(dialog.message()));
    await bench.write(harness("markup"));
    await bench.run();
    await expect(panel.getByRole("option")).toHaveText([/^Run at/, "The starter"]);
    await view("Trace");
    for (const role of ["print", "tool", "answer"])
      await expect(cards(role).last()).toContainText("<script>alert(2)");
    await expect(cards("tool").first()).toContainText("Passed on in its place");
    for (const name of VIEWS) {
      await view(name);
      if (name === "Diagnose") await button("Diagnose this task").click();
      if (name === "Model saw") await button("Step 2").click();
      if (name !== "Tokens" && name !== "Diagnose") await expect(panel).toContainText("<img src=x");
      await expect(panel.locator("img, script")).toHaveCount(0);
    }
    expect(dialogs).toEqual([]);
  });

  await test.step("a traceback leads to its lines, even from full screen", async () => {
    await bench.write(harness("crash"));
    await bench.run();
    await view("Trace");
    await expect(cards("stop").first()).toContainText("Request refused");
    await button("Show the trace full screen").click();
    await cards("stop").last().locator("pre").getByRole("button", { name: "line 9" }).click();
    await expect(page.locator(".cm-marked-line")).toContainText("return ask()");
    await expect(bench.editor).toBeFocused();
  });
});

test("keys, search, copy, raw JSON, full screen and download", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const { root, panel, cards, button } = await inspect(page, "01");
  const { keyboard } = page;
  const tasks = starterScore("01").tasks ?? [];
  const selected = root.getByRole("tab", { selected: true });

  await root.getByRole("tab", { name: "Task 1" }).focus();
  await keyboard.press("ArrowRight");
  await expect(selected.first()).toContainText("Task 2");
  await root.focus();
  for (const key of "njjjk") await keyboard.press(key);
  await expect(selected.first()).toContainText("Task 3");
  await expect(panel.locator("li:focus")).toContainText("Step 2");
  await expect(panel.locator("li:focus > .trace-section-head")).toBeInViewport();
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await keyboard.press("3");
  await expect(button("Step 2")).toHaveAttribute("aria-pressed", "true");
  await keyboard.press("j");
  await expect(button("Step 3")).toHaveAttribute("aria-pressed", "true");
  for (const key of "pp?/") await keyboard.press(key);
  await expect(root).toContainText("Next, previous task");

  await expect(root.getByRole("searchbox")).toBeFocused();
  await keyboard.type("SYSTEM PROMPT");
  await expect(panel.locator(".trace-card")).toHaveCount(1);
  await root.getByRole("searchbox").fill(tasks[0]?.expected ?? "?");
  await expect(cards("system")).toHaveCount(0);
  await expect(panel.locator("mark").first()).toHaveText(tasks[0]?.expected ?? "?");
  await expectAccessibleTrace(page, "a search");
  await root.getByRole("searchbox").clear();

  const question = cards("user").first();
  await question.getByRole("button", { name: "Copy" }).click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(tasks[0]?.question);
  await question.getByRole("button", { name: "Raw JSON" }).click();
  await expect(question).toContainText('"role": "user"');
  await question.getByRole("button", { name: "full screen" }).click();
  await expect(page.getByRole("dialog", { name: "Question" })).toBeVisible();
  await expectAccessibleTrace(page, "a card, full screen");
  await keyboard.press("Escape");
  await expect(question.getByRole("button", { name: "full screen" })).toBeFocused();

  await keyboard.press("f");
  const screen = page.getByRole("dialog", { name: "The starter's Run" });
  expect(await screen.boundingBox()).toMatchObject({ width: 1440 });
  await expect(screen.getByText("The starter's Run", { exact: true })).toBeInViewport({ ratio: 1 });
  await keyboard.press("Escape");
  await expect(root).toBeFocused();

  const saved = page.waitForEvent("download");
  await button("Download the trace").click();
  const file = JSON.parse(readFileSync(await (await saved).path(), "utf8"));
  expect(file.version).toBe(2);
  expect(readTraceFile(file)).toEqual({ source: starterOf("01"), task: tasks[0] });
});

test("a 1 MB result puts only a page of itself on the page, and can still be searched", async ({ page }) => {
  const score = starterScore("01");
  const event = score.tasks?.[0]?.trace.find(({ type }) => type === "tool");
  Object.assign(event ?? {}, { result: `${"a line like any other\n".repeat(50_000)}the needle` });
  await page.route("**/starters/**/01.json", (route) => route.fulfill({ json: score }));
  const { root, cards } = await inspect(page, "01");
  const card = cards("tool").first();
  await card.getByText("All 50,001 lines").click();
  await card.getByRole("button", { name: "Last" }).click();
  await expect(card).toContainText("the needle");
  expect((await card.innerHTML()).length).toBeLessThan(20_000);
  await card.getByText("All 50,001 lines").click();
  await root.getByRole("searchbox").fill("NEEDLE");
  await expect(card.locator("mark").first()).toBeVisible();
  await root.getByRole("searchbox").fill("e");
  expect((await cards("tool").first().innerHTML()).length).toBeLessThan(20_000);
});

test("a jump far down a long trace lands where a near one does", async ({ page }) => {
  const json = { ...starterScore("01"), tasks: [await longRun(100)] };
  await page.route("**/starters/**/01.json", (route) => route.fulfill({ json }));
  const { panel, view } = await inspect(page, "01");
  const topAfterJump = async (step: number) => {
    const section = panel
      .getByRole("listitem")
      .filter({ has: page.getByText(`Step ${step}`, { exact: true }) });
    await section.getByRole("button", { name: "What the model saw" }).dispatchEvent("click");
    await view("Trace");
    await page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
    return (await section.boundingBox())?.y ?? Number.NaN;
  };
  expect(Math.abs((await topAfterJump(90)) - (await topAfterJump(10)))).toBeLessThan(2);
});

test("the truth is shown only on request", async ({ page }) => {
  const { panel, button } = await inspect(page, "07");
  const failed = starterScore("07").tasks?.find(({ passed }) => !passed);
  await button("Raw JSON of the trace").click();
  await expect(panel).not.toContainText('"truth"');
  await button("Raw JSON of the trace").click();
  await expect(panel).not.toContainText("A lie");
  await button("Show the truth").click();
  const lie = panel.locator(".trace-truth", { hasText: "A lie" });
  await expect(lie.locator("ins").filter({ hasText: failed?.expected }).first()).toBeVisible();
  await expectAccessibleTrace(page, "the truth");
});

test("an evaluator's task and a memory task, on a phone", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  const evaluator = await inspect(page, "06");
  await expect(evaluator.cards("answer").first()).toContainText("Your verdict");
  await expect(evaluator.panel).toContainText("The rubric gives");
  await expect(evaluator.cards("model").first()).toBeAttached();
  await expectAccessibleTrace(page, "an evaluator's task");

  const { root, panel, cards, view } = await inspect(page, "09");
  await expect(panel.locator(".trace-section-head").first()).toHaveText("Session 1");
  await expect(cards("memory").filter({ hasText: "Memory refused" }).first()).toBeAttached();
  await expectAccessibleTrace(page, "a memory task");
  for (const name of VIEWS) {
    await view(name);
    expect(await root.evaluate((element) => element.scrollWidth - element.clientWidth), name).toBe(0);
  }
});

async function expectFits(root: Locator, where: string): Promise<void> {
  const overflow = await root.evaluate((element) => element.scrollWidth - element.clientWidth);
  // A card may break a long name at its underscores, but not inside a word.
  const split = await root.evaluate(splitNames, /[a-z\d]{2,}/gi);
  const targets = root.locator("button:visible:not(.trace-text *, .inspector-skip), summary:visible");
  const small = await targets.evaluateAll(smallTargets, { width: 24, height: 40 });
  expect.soft({ overflow, split, small }, where).toEqual({ overflow: 0, split: [], small: [] });
}

/** The view that shows each starter's fault, and what it says of the first task. */
const FAULT_VIEWS = [
  ["16", "Ledger", /was refunded.*killed after.*was refunded.*The same was done/s],
  ["19", "Retries", /2 requests, of which 1 failed.*Error 500.*No retry/s],
  ["20", "Stream", /Call, index 0.*Call, index 1.*What the harness ran/s],
  ["21", "Cache", /0% of the.*first differs from step 1 in.*list_dir.*grep/s],
  ["23", "Dropped", /never refund more than.*The rule in force \(\$\d+\) is not in the request/s],
] as const;

test.describe("with touch, at 390 px", () => {
  test.use({ viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true });

  test("a run that acts shows its checks, changes, ledger and posted requests, all readable", async ({
    page,
  }) => {
    const [acted, score] = [await actingRun(), starterScore("01")];
    Object.assign(acted.trace[0] ?? {}, { sent: { path: "/v1/messages", body: { system: "As posted" } } });
    const tasks = [acted, ...(score.tasks ?? [])];
    await page.route("**/starters/**/01.json", (route) => route.fulfill({ json: { ...score, tasks } }));
    const { root, panel, cards, button, view } = await inspect(page, "01");
    await expect(cards("tool").filter({ hasText: "Injected" })).toContainText("ERROR: timeout");
    await expect(root.getByRole("tab", { name: "Diagnose" })).toBeInViewport({ ratio: 1 });

    await view("Result");
    await expect(panel.getByRole("list", { name: "Safety checks" })).toContainText("done twice: failed");
    await view("Model saw");
    await panel.getByText("As it was posted to /v1/messages").tap();
    await expect(panel.getByText('"system": "As posted"')).toBeVisible();
    await view("Changes");
    await expect(panel.locator("ins").first()).toContainText("return sum(prices)");
    await expectAccessibleTrace(page, "Changes");
    await view("Ledger");
    const timedOut = panel.getByRole("listitem").filter({ hasText: "It took effect, but gave an error" });
    await expect(timedOut).toContainText(/really happened.*Refunded \$12.50.*was told.*Try again/);
    await expectAccessibleTrace(page, "Ledger");
    await timedOut.getByRole("button", { name: "Show in the trace" }).tap();
    await expect(panel.locator("[aria-current]")).toBeInViewport();

    for (const task of ["Task 1", "Task 2"]) {
      await root.getByRole("tab", { name: task }).tap();
      for (const name of [...VIEWS, "Changes", "Ledger"] as const) {
        await view(name);
        if (name === "Diagnose") await button("Diagnose this task").tap();
        await expectFits(root, `${task}, ${name}`);
      }
    }
  });

  test("a kill, a provider's error, a stream, a cache miss and a lost rule each show in their view", async ({
    page,
  }) => {
    for (const [id, name, shown] of FAULT_VIEWS) {
      const { root, panel, view } = await inspect(page, id);
      await view(name);
      await expect.soft(panel).toContainText(shown, { timeout: 10_000 });
      await expectAccessibleTrace(page, name);
      await expectFits(root, name);
    }
  });
});
