import type { Page } from "@playwright/test";
import { forecastOf } from "../../src/cli/forecast.ts";
import { formatTokens } from "../../src/models/real/cost.ts";
import { loadProblem } from "../../src/problems/load.ts";
import { MIDDAY_ZONE } from "../midday.ts";
import { ERRORS, paceLimit } from "../provider-server/server.ts";
import { expectAccessible } from "./axe.ts";
import { connectPage } from "./connect-page.ts";
import { test } from "./provider.ts";
import { expect, withoutPython } from "./site.ts";
import { solutionOf, Workbench } from "./workbench.ts";

test.use({ timezoneId: MIDDAY_ZONE });

test("a paid run: asked for, paced, stopped, cut short, resumed, cached, capped and erased", async ({
  page,
  context,
  server,
}) => {
  await connectPage(page, server, { replySeconds: "14" });
  const bench = await Workbench.open(page, "01");
  const activity = page.locator(".model-activity");
  const forecast = forecastOf(await loadProblem("01"));
  const paid = () =>
    server.chats.filter(({ status }) => status === 200).map(({ body }) => JSON.stringify(body.messages));
  await expect(page.locator(".action-bar")).toContainText(/gpt-4o-mini is reported to .*shut down/);
  await bench.write(solutionOf("01"));

  await test.step("Submit shows the command line's forecast and asks; Cancel spends nothing", async () => {
    await bench.button("Submit").click();
    const dialog = page.getByRole("dialog", { name: "Spend on gpt-4o-mini?" });
    await expect(dialog).toContainText(/Likely\s*\$0\.\d+.*At most\s*\$0\.\d+.*of your cap of \$1\.00/s);
    await expect(dialog).toContainText(`for ${formatTokens(forecast.likelyTokens)}`);
    await expect(dialog).toContainText(`for ${formatTokens(forecast.greatestTokens)}`);
    await expectAccessible(page, "the cost", "dialog");
    await bench.button("Cancel").click();
    expect(await bench.ending()).toContain("Nothing was spent");
    expect(server.requests).toEqual([]);
  });

  await test.step("a pace limit counts down, from a message where the page cannot read the header", async () => {
    server.reset({ intercept: () => paceLimit(100, { retryAfter: true }) });
    await bench.button("Run").click();
    await expect(activity).toContainText("asked us to slow down");
    const seconds = async () => Number((await page.getByRole("timer").innerText()).replace(/\D/g, ""));
    const first = await seconds();
    expect(first).toBeGreaterThan(30);
    await expect.poll(seconds).toBeLessThan(first);
    await bench.button("Stop").click();
    expect(await bench.ending()).toContain("Stopped");
    await expect(page.getByRole("timer")).toHaveCount(0);
  });

  await test.step("a silent server is named and asked again, and Stop aborts and leaves a Resume", async () => {
    server.reset({ latencyMs: 600_000 });
    await bench.button("Run").click();
    const { host } = new URL(server.baseUrl);
    await expect(bench.status).toContainText(`Waiting for gpt-4o-mini at ${host}`, { timeout: 60_000 });
    await expect(activity).toContainText(`${host} has not answered a request`, { timeout: 60_000 });
    await expect.poll(() => server.chats.length, { timeout: 60_000 }).toBe(6);
    await bench.button("Stop").click();
    await expect.poll(() => server.chats.map(({ aborted }) => aborted)).toEqual(Array(6).fill(true));
    await bench.ending();
    await expect(bench.button("Resume Run")).toBeVisible();
  });

  await test.step("a failure in mid-Submit is no score, and its Resume outlasts a Run", async () => {
    server.reset({ intercept: (count) => count > 20 && ERRORS.quotaByCode });
    await page.getByLabel("Run without cache").check();
    expect(await bench.submit({ pay: true })).toBe("Submit: not scored.");
    await expect(bench.results).toContainText(/no credit left.*So far it has cost \$0\.\d+/s);
    await expect(await bench.tab("History")).not.toContainText("of 20");
    expect(paid()).toHaveLength(20);
    server.set({ intercept: () => false });
    expect(await bench.run()).toContain("3 of 3");
    await expect(bench.button("Resume Submit")).toBeVisible();
  });

  await test.step("Resume quotes what is left, outlasts a reload, and pays for no step twice", async () => {
    const sent = server.chats.length;
    const before = paid().length;
    server.set({ intercept: (count) => count > sent + 5 && new Promise(() => {}) });
    await bench.button("Resume Submit").click();
    await expect(page.getByRole("dialog")).toContainText("The figures are for what is left");
    await expect(page.getByRole("dialog")).not.toContainText(formatTokens(forecast.greatestTokens));
    await bench.button("Spend and continue").click();
    await expect(activity).toContainText("20 of 25 replies from the cache", { timeout: 60_000 });
    expect(paid()).toHaveLength(before + 5);
    await page.reload();

    server.set({ quirks: ["refusesTemperature"], intercept: () => false });
    await expect(await bench.tab("Results")).toContainText("Its page was closed or reloaded");
    await bench.button("Resume").click();
    await bench.button("Spend and continue").click();
    expect(await bench.ending()).toContain("Solved.");
    expect(new Set(paid()).size).toBe(paid().length);
    await expect(activity).toContainText(/This run: [\d,]+ tokens · \$0\.\d+ · .*Today: \$0\.\d+ of \$1\.00/);
    await expect(bench.results).toContainText("The server refused “temperature”");
    await expect(page.getByRole("button", { name: "Resume" })).toHaveCount(0);
  });

  await test.step("the whole cost stays with the attempt", async () => {
    const other = await context.newPage();
    await withoutPython(other);
    const cost = (await (await Workbench.open(other, "01")).tab("Results")).locator(".spent-note");
    await expect(cost).toHaveText(/^It cost \$0\.\d+ for [\d,]+ tokens\.$/);
    // The server counts as the practice model does, so three tries add up to par.
    await expect(cost).toContainText(formatTokens(forecast.likelyTokens));
    await other.close();
  });

  await test.step("the same Submit again makes no request", async () => {
    server.reset();
    expect(await bench.submit({ pay: true })).toContain("Solved.");
    expect(server.requests).toEqual([]);
  });

  const settings = await context.newPage();
  await settings.goto("settings/");
  async function setDailyCap(dollars: string) {
    await settings.getByLabel("Daily cap in USD").fill(dollars);
    await settings.getByRole("button", { name: "Set caps" }).click();
    // One tab's `localStorage` reaches another a little later.
    const storedIn = (tab: Page) => tab.evaluate(() => ({ ...localStorage }));
    await expect(async () => expect(await storedIn(page)).toEqual(await storedIn(settings))).toPass();
  }

  await test.step("the daily cap stops a run before it spends", async () => {
    await expect(settings.getByText(/Today in this browser: \$0\.0*[1-9]/)).toBeVisible();
    await setDailyCap("0.001");
    await page.getByLabel("Run without cache").check();
    expect(await bench.run()).toBe("Run: not scored.");
    await expect(bench.results).toContainText("daily cap of $0.001");
    expect(server.requests).toEqual([]);
  });

  await test.step("Start over in another tab stops a Submit, and keeps the day's spending", async () => {
    await setDailyCap("5");
    server.reset({ latencyMs: 600_000 });
    await bench.button("Submit").click();
    await bench.button("Spend and continue").click();
    await expect.poll(() => server.chats.length, { timeout: 60_000 }).toBeGreaterThanOrEqual(16);
    await settings.getByRole("button", { name: "Start over…" }).click();
    await settings.getByRole("button", { name: "Delete everything" }).click();
    expect(await bench.ending()).toContain("Stopped");
    await expect.poll(() => server.chats.every(({ aborted }) => aborted)).toBe(true);
    await expect(page.getByRole("button", { name: "Resume" })).toHaveCount(0);
    await expect(settings.getByLabel("Daily cap in USD")).toHaveValue("1");
    await expect(settings.getByRole("radio", { name: /Practice model/ })).toBeChecked();
    await settings.reload();
    await expect(settings.getByText(/Today in this browser: \$0\.0*[1-9]/)).toBeVisible();
  });
});

test("an evaluator may call the model, so its Submit asks too", async ({ page, server }) => {
  await withoutPython(page);
  await connectPage(page, server);
  await (await Workbench.open(page, "06")).button("Submit").click();
  await expect(page.getByRole("dialog")).toContainText(
    /Nothing, unless your code calls the model.*At most\s*\$0\.\d+/s,
  );
});
