import { ERRORS, paceLimit } from "../provider-server/server.ts";
import { expectAccessible } from "./axe.ts";
import { connectPage } from "./connect-page.ts";
import { test } from "./provider.ts";
import { expect, withoutPython } from "./site.ts";
import { solutionOf, Workbench } from "./workbench.ts";

test("a paid run: asked for, paced, stopped, cut short, resumed, cached and capped", async ({
  page,
  context,
  server,
}) => {
  await connectPage(page, server);
  const bench = await Workbench.open(page, "01");
  const activity = page.locator(".model-activity");
  await bench.write(solutionOf("01"));

  await test.step("Submit shows the cost and asks; Cancel spends nothing", async () => {
    await bench.button("Submit").click();
    const dialog = page.getByRole("dialog", { name: "Spend on gpt-4o-mini?" });
    await expect(dialog).toContainText(/Likely\s*\$0\.\d+.*At most\s*\$0\.\d+.*of your cap of \$1\.00/s);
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

  await test.step("Stop aborts the requests in flight", async () => {
    server.reset({ latencyMs: 600_000 });
    await bench.button("Run").click();
    await expect.poll(() => server.chats.length).toBe(3);
    await bench.button("Stop").click();
    await expect.poll(() => server.chats.map(({ aborted }) => aborted)).toEqual([true, true, true]);
    await bench.ending();
  });

  await test.step("a failure in mid-Submit is no score, and resuming pays for no step twice", async () => {
    server.reset({ intercept: (count) => count > 20 && ERRORS.quotaByCode });
    await page.getByLabel("Run without cache").check();
    expect(await bench.submit({ pay: true })).toBe("Submit: not scored.");
    await expect(bench.results).toContainText("no credit left");
    await expect(await bench.tab("History")).not.toContainText("of 20");
    const paid = () =>
      server.chats.filter(({ status }) => status === 200).map(({ body }) => JSON.stringify(body.messages));
    expect(paid()).toHaveLength(20);

    server.set({ quirks: ["refusesTemperature"], intercept: () => false });
    await bench.tab("Results");
    await bench.button("Resume").click();
    await bench.button("Spend and continue").click();
    expect(await bench.ending()).toContain("Solved.");
    expect(new Set(paid()).size).toBe(paid().length);
    await expect(activity).toContainText(/This run: [\d,]+ tokens · \$0\.\d+ · .*Today: \$0\.\d+ of \$1\.00/);
    await expect(bench.results).toContainText("The server refused “temperature”");
  });

  await test.step("the same Submit again makes no request", async () => {
    server.reset();
    await page.getByLabel("Run without cache").uncheck();
    expect(await bench.submit({ pay: true })).toContain("Solved.");
    expect(server.requests).toEqual([]);
  });

  await test.step("the daily cap stops a run before it spends", async () => {
    const settings = await context.newPage();
    await settings.goto("settings/");
    await expect(settings.getByText(/Today in this browser: \$0\.0*[1-9]/)).toBeVisible();
    await settings.getByLabel("Daily cap in USD").fill("0.001");
    await settings.getByRole("button", { name: "Set caps" }).click();
    await settings.close();
    expect(await bench.run()).toBe("Run: not scored.");
    await expect(bench.results).toContainText("daily cap of $0.001");
    expect(server.requests).toEqual([]);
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
