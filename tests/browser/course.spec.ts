import { globSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { LESSONS } from "../../scripts/lessons/lesson-files.ts";
import { problemIds } from "../../src/cli/problem-files.ts";
import { CHAPTERS } from "../../src/components/course/chapters.ts";
import { sample } from "../breadth.ts";
import { expect, test } from "./site.ts";

const MAX_SCRIPT_BYTES = 30_000;

const lessons = globSync("*.mdx", { cwd: LESSONS, exclude: ["404.mdx"] }).map((file) =>
  file.replace(".mdx", "/"),
);

test("no link, anchor or asset is broken, or leaves the base path", async ({ page, site }) => {
  const pages = globSync("**/*.html", { cwd: "dist" }).map(
    (file) => site.url + file.replace(/index\.html$/, ""),
  );
  await page.goto("glossary/");
  const { checked, broken } = await page.evaluate(async (pages) => {
    const fetched = new Map<string, Promise<Document | null>>();
    async function parse(address: string) {
      const response = await fetch(address);
      const isPage = response.headers.get("content-type")?.includes("html");
      return response.ok
        ? new DOMParser().parseFromString(isPage ? await response.text() : "", "text/html")
        : null;
    }
    const open = (address: string) =>
      fetched.get(address) ?? fetched.set(address, parse(address)).get(address);
    const report = { checked: 0, broken: [] as string[] };
    for (const from of pages) {
      for (const link of (await open(from))?.querySelectorAll("[href], [src]") ?? []) {
        const url = new URL(link.getAttribute("href") ?? link.getAttribute("src") ?? "", from);
        if (url.origin !== location.origin) continue;
        report.checked++;
        const target = await open(url.origin + url.pathname);
        const anchor = decodeURIComponent(url.hash.slice(1));
        if (!target || (anchor && !target.getElementById(anchor))) report.broken.push(`${from} → ${url}`);
      }
    }
    return report;
  }, pages);
  expect([...new Set(broken)]).toEqual([]);
  expect(checked).toBeGreaterThan(pages.length * 5);
});

test("search keeps early letters, ranks definitions first, and finds each kind of page", async ({ page }) => {
  const typed = Promise.withResolvers<void>();
  await page.goto("start-here/");
  await expect(page.getByRole("button", { name: "Search" })).toBeEnabled();
  await page.route("**/ui-core*", (route) => typed.promise.then(() => route.continue()));
  const dialog = page.getByRole("dialog", { name: "Search" });
  await page.keyboard.press("ControlOrMeta+k");
  await page.keyboard.type("tok");
  await expect(dialog).toContainText("Fetching the search…");
  typed.resolve();
  await page.keyboard.type("en");
  const first = dialog.getByRole("link").first();
  await expect(first).toHaveAttribute("href", /glossary\/$/);
  await expect(dialog.getByRole("textbox")).toHaveValue("token");
  for (const name of ["llm.chat", "tools.call", "finish_reason"]) {
    await dialog.getByRole("textbox").fill(name);
    await expect(dialog).toContainText(`for ${name}`);
    await expect(first).toHaveAttribute("href", /reference\/$/);
  }

  for (const [query, address] of [
    ["parrot", "/what-a-harness-is/"],
    ["tool result goes missing", "/problems/01/"],
    ["hallucination", "/glossary/#hallucination"],
  ] as const) {
    await dialog.getByRole("textbox").fill(query);
    await expect(dialog.locator(`a[href$="${address}"]`).first()).toBeVisible();
  }
});

test("a lesson loads no Python and little script until a cell is reached", async ({ context }) => {
  for (const lesson of sample(lessons, ["start-here/", "context/", "evals/", "your-own-stack/"])) {
    const page = await context.newPage();
    const scripts = new Map<string, Promise<Buffer>>();
    const requested: string[] = [];
    page.on("response", (response) => {
      requested.push(response.url());
      if (/\.m?js$/.test(new URL(response.url()).pathname)) scripts.set(response.url(), response.body());
    });
    await page.goto(lesson);
    // Read to the end, so that whatever waits to be seen, or for an idle moment, is counted.
    await page.evaluate(async () => {
      for (let top = 0; top < document.body.scrollHeight; top += innerHeight) {
        scrollTo(0, top);
        await new Promise(requestAnimationFrame);
      }
      await new Promise((resolve) => requestIdleCallback(resolve));
    });
    await page.waitForLoadState("networkidle");

    const inline = await page.locator("script:not([src])").allTextContents();
    const files = [inline.join("\n"), ...(await Promise.all(scripts.values()))];
    const bytes = files.reduce((sum, file) => sum + gzipSync(file).length, 0);
    test.info().annotations.push({ type: lesson, description: `${bytes} bytes of gzipped JavaScript` });
    expect
      .soft(bytes, `${lesson} loads ${[...scripts.keys()].join(" ")}`)
      .toBeLessThanOrEqual(MAX_SCRIPT_BYTES);
    expect(requested.filter((url) => /pyodide|runner\.worker/.test(url))).toEqual([]);
    await expect(page.locator("link[rel=modulepreload][href*='/progress.']")).toHaveCount(1);
    await page.close();
  }
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("a lesson shows its code, output, traces and answers", async ({ page }) => {
    await page.goto("start-here/");
    const cell = page.locator('lesson-cell[data-id="start-here/the-loop"]');
    await expect(cell.locator(".python-code")).toContainText("def run(task: Task) -> str:");
    await expect(cell.getByText("replies are from the practice model, a simulator")).toBeVisible();
    await expect(cell.getByRole("button", { name: "Run" })).toBeHidden();
    await cell
      .getByText(/^Trace:/)
      .first()
      .click();
    await expect(cell.getByText("HELP_WIDTH = 104")).toBeVisible();

    await expect(page.locator(".walk-notes li").last()).toBeVisible();
    const explanation = page.getByText("Every request starts from nothing.");
    await expect(explanation).toBeHidden();
    await page.getByRole("radio", { name: "It does not know" }).check();
    await expect(explanation).toBeVisible();
  });

  test("Next leads through every lesson and problem in the learning order", async ({ page, site }) => {
    await page.goto("start-here/");
    const order = await page
      .locator(".course-contents details:not(:last-child) a")
      .evaluateAll((links) => links.map(({ dataset }) => `${dataset.path}/`));
    expect(order.slice(0, 4)).toEqual(["start-here/", "problems/01/", "problems/02/", "what-a-harness-is/"]);
    const named = [...Object.values(CHAPTERS).flat(), ...problemIds().map((id) => `problems/${id}`)];
    expect(order.toSorted()).toEqual(named.map((path) => `${path}/`).sort());
    const beside = (place: number) => (order[place] ? [new URL(order[place], site.url).pathname] : []);
    for (const path of sample(order, [...order.slice(0, 5), ...order.slice(-3)])) {
      const place = order.indexOf(path);
      await page.goto(path);
      const linked = (rel: string) =>
        page.locator(`a[rel=${rel}]`).evaluateAll((links) => links.map((link) => link.getAttribute("href")));
      expect.soft([...new Set(await linked("prev"))], `before ${path}`).toEqual(beside(place - 1));
      expect.soft([...new Set(await linked("next"))], `after ${path}`).toEqual(beside(place + 1));
    }
  });
});
