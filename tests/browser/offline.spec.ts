import { test as base, expect, type Page } from "@playwright/test";
import { WHEELS } from "../../src/engine/wheels.ts";
import { BUILT_RELEASE, type PagesHost, pagesHost } from "./pages-host.ts";
import { solutionOf, Workbench } from "./workbench.ts";

const test = base.extend<{ host: PagesHost }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = await pagesHost();
    await use(host);
    host.close();
  },
  baseURL: ({ host }, use) => use(host.url),
});
test.use({ serviceWorkers: "allow" });
test.describe.configure({ mode: "parallel" });

const on = (page: Page) => new Workbench(page);
const expectState = (page: Page, label: string) =>
  expect(on(page).button(label)).toBeVisible({ timeout: 120_000 });
const releaseOf = (page: Page) => page.locator("[data-release]").getAttribute("data-release");
const cacheNames = async (page: Page) =>
  (await page.evaluate(() => caches.keys())).filter((name) => name.includes(":release/"));

/** Also empties the browser's own cache, which would otherwise hide a file that was not saved. */
async function cutNetwork(page: Page, host: PagesHost): Promise<void> {
  host.network.reaches = () => false;
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
}

async function search(page: Page): Promise<void> {
  await on(page).button("Search").click();
  await page.getByRole("dialog").getByRole("textbox").fill("harness");
  await expect(page.getByRole("dialog").getByRole("link").first()).toBeVisible();
  await page.keyboard.press("Escape");
}

test("after one visit the whole course works offline, and nothing was asked of a third party", async ({
  page,
  context,
  host,
}) => {
  test.slow();
  const origins = new Set<string>();
  context.on(
    "request",
    (request) => /^(blob|data):/.test(request.url()) || origins.add(new URL(request.url()).origin),
  );

  await page.goto("");
  await expectState(page, "Available offline");
  // pytest is saved by the first page that needs it.
  await page.goto("problems/12/");
  const savedWheels = async () => {
    const name = (await caches.keys()).find((name) => name.includes("wheels"));
    return name && (await (await caches.open(name)).keys()).length;
  };
  await expect.poll(() => page.evaluate(savedWheels), { timeout: 60_000 }).toBe(WHEELS.pytest.length);
  expect(host.requests.filter((url) => url.endsWith(".whl"))).toHaveLength(WHEELS.pytest.length);
  // The others wait until the learner asks for them.
  await on(page).button("Available offline").click();
  const packages = page.locator("#offline-packages");
  await expect(packages).toContainText("Code that uses pydantic, openai and anthropic needs a network");
  await on(page).button("Save everything").click();
  await expect(packages).toContainText("pytest and the SDKs are saved too.");
  await cutNetwork(page, host);

  await page.goto("start-here/");
  await expectState(page, "Available offline");
  await search(page);
  const cell = page.locator('lesson-cell[data-id="start-here/the-loop"]');
  await cell.getByRole("button", { name: "Run", exact: true }).click();
  await expect(cell.locator(".cell-bar").getByRole("status")).toHaveText("Finished.");

  await page.goto("problems/01/?from=bookmark");
  await on(page).solve("01");
  await on(page).write("import pydantic");
  await expect(page.locator(".package-status")).toContainText("Python is ready, with pydantic.");
  await page.goto("skills/");
  await expect(page.getByText("Solved on the practice model · No hints")).toBeVisible();
  await page.getByRole("link", { name: "Symptom index" }).click();
  await expect(page.locator(".symptoms").getByRole("img", { name: "Solved" })).toBeVisible();

  await (await Workbench.open(page, "10")).write(solutionOf("10"));
  expect(await on(page).run()).toContain("3 of 3 passed");

  await page.goto("memory-bench/");
  await expect(on(page).button("Prepare")).toBeEnabled();
  await on(page).button("Run").click();
  await expect(page.getByRole("region", { name: "Stages" }).getByRole("status")).toHaveText(
    "Evaluation finished.",
    {
      timeout: 200_000,
    },
  );

  expect((await page.goto("no-such-page/"))?.status()).toBe(404);
  expect(origins).toEqual(new Set([host.origin]));
});

test("a deploy leaves a running tab whole and old, and the next load whole and new", {
  tag: "@broad",
}, async ({ page, context, host }) => {
  await page.goto("problems/01/");
  await expectState(page, "Available offline");
  const idle = await context.newPage();
  await idle.goto("problems/01/");
  let reloads = 0;
  page.on("load", () => reloads++);

  const next = host.deploy();
  host.requests.length = 0;
  const fresh = await context.newPage();

  await test.step("an update that is cut short leaves the old release in place", async () => {
    const asked = new Set<string>();
    host.network.reaches = (url) => asked.add(url) && !url.endsWith("/settings/");
    await fresh.goto("glossary/");
    expect(await releaseOf(fresh)).toBe(next);
    await expect.poll(() => [...asked].join()).toContain("/settings/");
    host.network.reaches = () => false;
    await fresh.goto("settings/");
    expect(await releaseOf(fresh)).toBe(BUILT_RELEASE);
  });

  // The update is held near its end, so that it lands well within the Run's time budget.
  const [nearlyDone, finish] = [Promise.withResolvers<void>(), Promise.withResolvers<boolean>()];
  host.network.reaches = (url) => {
    if (!url.endsWith("/settings/")) return true;
    nearlyDone.resolve();
    return finish.promise;
  };

  await test.step("the next load is new, in spite of the browser's cache", async () => {
    await fresh.goto("problems/01/");
    expect(await releaseOf(fresh)).toBe(next);
    await nearlyDone.promise;
    expect(host.requests.filter((url) => url.includes("/generated/pyodide/"))).toEqual([]);
  });

  await test.step("a Run goes on while the update lands", async () => {
    await on(page).write("import time\n\ndef run(task):\n    time.sleep(25)\n");
    await on(page).button("Run").click();
    await expect(on(page).status).toHaveText(/Running 3 visible tasks|Waiting for your code/);
    finish.resolve(true);
    await expectState(page, "Update ready");
    await on(page).button("Stop").click();
    expect(await on(page).ending()).toContain("Stopped");
    await expectState(fresh, "Available offline");
  });

  await test.step("old tabs still get files that the host has dropped", async () => {
    await cutNetwork(page, host);
    await search(idle);
    await on(idle).solve("01");
    expect([reloads, await releaseOf(page), await releaseOf(idle)]).toEqual([
      0,
      BUILT_RELEASE,
      BUILT_RELEASE,
    ]);
  });

  await test.step("the old release goes with its last tab, and the new one works offline", async () => {
    expect(await cacheNames(fresh)).toHaveLength(2);
    await Promise.all([page.close(), idle.close()]);
    await fresh.reload();
    await expect.poll(() => cacheNames(fresh)).toEqual([expect.stringContaining(next)]);
    await on(fresh).button("Run").click();
    await expect(fresh.getByRole("heading", { name: "Your Run" })).toBeVisible();
  });
});

test("two copies on one origin load from their own paths, and keep their records and caches apart", {
  tag: "@broad",
}, async ({ page, context, host }) => {
  host.fork("/fork/");
  const fork = await context.newPage();
  await Promise.all([page.goto("problems/01/"), fork.goto("/fork/problems/01/")]);
  await on(page).write("# the first copy");
  await expect(on(fork).editor).toContainText("def run");
  await on(fork).solve("01");
  await Promise.all([expectState(page, "Available offline"), expectState(fork, "Available offline")]);

  await fork.goto("/fork/settings/");
  await on(fork).button("Start over…").click();
  await on(fork).button("Delete everything").click();
  await expect(fork.getByText("Everything was deleted")).toBeVisible();

  await cutNetwork(page, host);
  await page.reload();
  await expect(on(page).editor).toHaveText("# the first copy");
  expect(await cacheNames(page)).toHaveLength(2);
});
