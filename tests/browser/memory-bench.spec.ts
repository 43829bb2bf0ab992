import { readFileSync } from "node:fs";
import type { BrowserContext, Page } from "@playwright/test";
import { type ProviderServer, startProvider } from "../provider-server/server.ts";
import { expectAccessible } from "./axe.ts";
import { connectPage } from "./connect-page.ts";
import { expect, test } from "./site.ts";

const EXAMPLE = "Example: Plain retrieval";
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const panel = (page: Page) => page.getByRole("region", { name: "Stages" });

async function press(page: Page, name: string): Promise<void> {
  await expect(button(page, name)).toBeEnabled();
  await button(page, name).click();
}

async function openBench(context: BrowserContext): Promise<Page> {
  const page = await context.newPage();
  await page.goto("memory-bench/");
  await expect(button(page, "Prepare")).toBeEnabled();
  return page;
}

async function finished(page: Page): Promise<void> {
  await expect(panel(page).getByRole("status")).toHaveText("Evaluation finished.", { timeout: 200_000 });
}

/** Every stored conversation, app log, grade and digest of memory. */
function savedIn(page: Page): Promise<unknown[]> {
  return page.evaluate(async () => {
    const done = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const { name = "" } = (await indexedDB.databases()).find((one) => one.name?.endsWith(":records")) ?? {};
    const database = await done(indexedDB.open(name));
    const under = (prefix: string) =>
      done(
        database
          .transaction("records")
          .objectStore("records")
          .getAll(IDBKeyRange.bound(prefix, `${prefix}~`)),
      );
    const stored = [...(await under("bench-run/run/records/")), ...(await under("bench-run/run/seals/"))];
    database.close();
    return stored.map(({ value }) => {
      const { record, appCalls, verdicts, files } = JSON.parse(value);
      return { record, appCalls, verdicts, files };
    });
  });
}

test("a learner runs the starter, reads a failure, is told of a fault, and keeps code and scores", async ({
  context,
}) => {
  test.slow();
  const page = await openBench(context);
  await press(page, "Run");
  await finished(page);
  await expect(page.locator(".bench-figures")).toContainText(/Passed[1-4] of 20/);
  const chosen = page.getByRole("region", { name: "The chosen test" });
  await expect(chosen.getByRole("list", { name: "Checks" })).toContainText("Found: no call");
  await expect(chosen.getByRole("list", { name: "Messages that it depended on" })).toContainText("Not sent");
  await expect(chosen.locator(".trace")).toContainText("so I have done nothing");
  await expect(button(page, "Package")).toBeDisabled();
  await expect(panel(page)).toContainText("only a run on the full pack can be packaged");
  await expectAccessible(page, "a finished run");

  const wide = page.viewportSize() ?? { width: 1280, height: 720 };
  await page.setViewportSize({ width: 390, height: 800 });
  const rightEdges = await page
    .locator(".bench-history td, .bench-figures dd, .bench-breakdown td")
    .evaluateAll((cells) => cells.map((cell) => cell.getBoundingClientRect().right));
  expect(Math.max(...rightEdges)).toBeLessThanOrEqual(390);
  await page.setViewportSize(wide);

  const lesson = await context.newPage();
  await lesson.goto("benchmarks/");
  const mark = lesson.locator('a[data-path="memory-bench"] .progress-mark');
  await expect(mark).toHaveAccessibleName("Started");
  await page.bringToFront();

  const starter = readFileSync("src/content/bench/starter.py", "utf8");
  const writing = starter.replace(
    "notes = memory.recall(request.message)",
    'notes = []; memory.remember("", "<b>x</b>")',
  );
  await page
    .getByLabel("File to open")
    .setInputFiles({ name: "a.py", mimeType: "text/plain", buffer: Buffer.from(writing) });
  await expect(page.getByText("Opened a.py.")).toBeVisible();
  await press(page, "Run");
  await expect(panel(page).getByRole("alert")).toContainText(/Line \d+: .*Memory is read-only in tests/, {
    timeout: 200_000,
  });
  await expect(page.getByRole("region", { name: "Evidence" })).toContainText("memory.remember");

  await page.getByLabel("Load code").selectOption({ index: 5 });
  await expect(panel(page)).toContainText("Your code differs from this run’s");
  await expect(button(page, "Resume")).toHaveCount(0);
  await press(page, "Run");
  await finished(page);
  await expect(mark).toHaveAccessibleName("Over 90% on the practice model");
  await page.reload();
  await expect(page.getByLabel("Load code")).toContainText("Your draft of");
  await expect(page.getByRole("textbox", { name: "my_harness.py" })).toContainText("import sqlite3");
  await expect(page.getByRole("table", { name: "Finished runs" })).toContainText(/\([1-4]\/20\)/);
});

test.describe("closing the page", { tag: "@broad" }, () => {
  let server: ProviderServer;
  let unbroken: unknown[];

  async function begin(context: BrowserContext): Promise<Page> {
    const settings = await context.newPage();
    await connectPage(settings, server, { model: "test-model", key: "" });
    await settings.close();
    const page = await openBench(context);
    await page.getByLabel("Load code").selectOption({ label: EXAMPLE });
    return page;
  }

  async function pay(page: Page, action: string): Promise<void> {
    await press(page, action);
    await press(page, "Spend and continue");
  }

  /** The run leaves in a progress file, with its interaction in flight, and comes back to an empty bench. */
  async function moveByProgressFile(page: Page): Promise<Page> {
    await page.goto("settings/");
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export progress")]);
    await expect(page.getByText("and the bench’s run to")).toBeVisible();
    const bench = await openBench(page.context());
    bench.once("dialog", (dialog) => dialog.accept());
    await press(bench, "Prepare");
    await expect(panel(bench).getByRole("status")).toHaveText("Prepared.");
    expect(await savedIn(bench)).toEqual([]);
    await bench.close();
    await page.getByLabel("Progress file").setInputFiles(await download.path());
    await expect(page.getByText("The bench’s run was added.")).toBeVisible();
    return openBench(page.context());
  }

  test.beforeAll(async ({ browser, site }) => {
    test.setTimeout(240_000);
    server = await startProvider({ key: null });
    const context = await browser.newContext({ baseURL: site.url, serviceWorkers: "block" });
    const page = await begin(context);
    await pay(page, "Run");
    await finished(page);
    unbroken = await savedIn(page);
    expect(unbroken).toHaveLength(64 + 20 + 1);
    await context.close();
  });
  test.afterAll(() => server.close());

  for (const jspi of [true, false]) {
    test(`in each stage loses nothing and repeats nothing, ${jspi ? "with" : "without"} JSPI`, async ({
      context,
    }) => {
      test.slow();
      if (!jspi) await context.addInitScript(() => Reflect.deleteProperty(WebAssembly, "Suspending"));
      server.reset({ key: null });
      let page = await begin(context);
      const points = [
        { action: "Run", at: (count: number) => count === 20, says: "morgan's message" },
        {
          action: "Resume",
          at: (count: number, role: string) => count > 75 && role === "tool",
          says: "morgan's test",
        },
      ];
      for (const { action, at, says } of points) {
        const stalled = new Promise<void>((resolve) =>
          server.set({
            intercept: (count, { messages }) =>
              at(count, messages.at(-1).role) && new Promise(() => resolve()),
          }),
        );
        await pay(page, action);
        await stalled;
        server.set({ intercept: () => undefined });

        const second = await context.newPage();
        await second.goto("memory-bench/");
        await expect(panel(second)).toContainText("Another tab is working on this run.");
        await expect(button(second, "Resume")).toBeDisabled();
        await page.close();
        page = second;
        await expect(panel(page)).toContainText(`stopped with ${says}`);
        await expect(page.getByRole("region", { name: "Evidence" })).toContainText(
          action === "Run" ? "No model reply" : '"ok":true',
        );
      }
      if (jspi) page = await moveByProgressFile(page);
      await pay(page, "Resume");
      await finished(page);
      expect(await savedIn(page)).toEqual(unbroken);
      const asked = server.chats.map(({ body }) => JSON.stringify(body));
      expect(asked.length - new Set(asked).size).toBe(points.length);
    });
  }
});
