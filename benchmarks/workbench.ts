/** What a learner waits for on the problem page. Every page here is a first visit, with empty caches. */
import { execFileSync } from "node:child_process";
import { setTimeout as pause } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import type { Browser, Page } from "@playwright/test";
import { solutionOf, Workbench } from "../tests/browser/workbench.ts";
import { installStopwatch } from "./stopwatch.ts";

/** A learner reads or types for at least this long between two presses. */
const THINKING_MS = 2_000;
const VERDICTS = "^Run: \\d of 3";

export interface Visit {
  browser: Browser;
  url: string;
}

export async function onNewPage<T>({ browser, url }: Visit, measure: (page: Page) => Promise<T>): Promise<T> {
  const page = await browser.newPage({
    baseURL: url,
    serviceWorkers: "block",
    viewport: { width: 1440, height: 900 },
  });
  await page.addInitScript(installStopwatch);
  return measure(page).finally(() => page.close());
}

const press = (page: Page, label: string, awaited: string) =>
  page.evaluate((args) => stopwatch.press(...args), [label, awaited] as const);

export async function timedRun(page: Page): Promise<number> {
  const { began, ended } = await press(page, "Run", VERDICTS);
  return ended - began;
}

export const firstVisit = (visit: Visit) =>
  onNewPage(visit, async (page) => {
    await page.goto("problems/01/#results", { waitUntil: "domcontentloaded" });
    const firstRun = (await press(page, "Run", VERDICTS)).ended;
    const trace = await page.evaluate(() => stopwatch.traceShown);

    const bench = new Workbench(page);
    await bench.write(solutionOf("01"));
    await pause(THINKING_MS);
    const laterRun = await timedRun(page);
    const runAtOnce = await timedRun(page);

    await bench.write("def run(task):\n    while True: pass");
    await pause(THINKING_MS);
    await press(page, "Run", "^Running");
    await bench.write(solutionOf("01"));
    await pause(THINKING_MS);
    const stopped = await press(page, "Stop", "^Stopped");
    const afterStop = (await press(page, "Run", "^Run: 3 of 3")).ended - stopped.began;
    return { trace, firstRun, laterRun, runAtOnce, afterStop };
  });

/** The main solution of 07, after one Run, on the built-in repository or on `archive`. */
export const submit = (visit: Visit, archive?: string) =>
  onNewPage(visit, async (page) => {
    if (archive) {
      await page.goto("settings/", { waitUntil: "networkidle" });
      await page.getByLabel("Repository archive").setInputFiles(archive);
      await page
        .getByRole("region", { name: "Repository in use" })
        .getByText(/pytest.\d/)
        .first()
        .waitFor();
    }
    await (await Workbench.open(page, "07")).write(solutionOf("07"));
    await timedRun(page);
    await pause(THINKING_MS);
    const { began, ended } = await press(page, "Submit", "Solved");
    const tasks = await page.evaluate(() =>
      stopwatch.longTasks.map(({ startTime, duration }) => ({ startTime, duration })),
    );
    const during = tasks.filter(({ startTime, duration }) => startTime + duration > began);
    return { time: ended - began, longestTask: Math.max(0, ...during.map(({ duration }) => duration)) };
  });

/** Problem 10, on real pytest. Only the starter has run before, so the solution's test runs are new. */
export const codingProblem = (visit: Visit) =>
  onNewPage(visit, async (page) => {
    const bench = await Workbench.open(page, "10");
    await timedRun(page);
    await bench.write(solutionOf("10"));
    await pause(THINKING_MS);
    const laterRun = await timedRun(page);
    await pause(THINKING_MS);
    const { began, ended } = await press(page, "Submit", "Solved");
    return { laterRun, submit: ended - began };
  });

/** A Submit of the main solution, after one Run of it. */
export const solve = (visit: Visit, id: string) =>
  onNewPage(visit, async (page) => {
    await (await Workbench.open(page, id)).write(solutionOf(id));
    await press(page, "Run", "^Run: \\d");
    await pause(THINKING_MS);
    const { began, ended } = await press(page, "Submit", "Solved");
    return ended - began;
  });

/** Resident memory of all the browser's processes, once they have settled. */
async function residentKilobytes(browser: Browser, page: Page): Promise<number> {
  await pause(THINKING_MS * 2);
  await page.requestGC();
  await pause(THINKING_MS);
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const sizes = execFileSync("ps", ["-o", "rss=", "-p", processInfo.map(({ id }) => id).join()], {
    encoding: "utf8",
  });
  return sizes.split("\n").reduce((sum, size) => sum + Number(size), 0);
}

export const memoryGrowth = (visit: Visit) =>
  onNewPage(visit, async (page) => {
    await (await Workbench.open(page, "01")).write(solutionOf("01"));
    const after = async (runs: number) => {
      for (let run = 0; run < runs; run++) await timedRun(page);
      return residentKilobytes(visit.browser, page);
    };
    const early = await after(10);
    return (await after(190)) / early;
  });

/** Gzipped kilobytes of every script, inline ones too, that a lesson loads by itself. */
export const lessonScripts = (visit: Visit) =>
  onNewPage(visit, async (page) => {
    const bodies: Promise<Buffer>[] = [];
    page.on("response", (response) => response.url().endsWith(".js") && bodies.push(response.body()));
    await page.goto("start-here/", { waitUntil: "networkidle" });
    const inline = await page.locator("script:not([src], [type*=json])").allTextContents();
    const scripts = [inline.join("\n"), ...(await Promise.all(bodies))];
    return scripts.reduce((sum, script) => sum + gzipSync(script).length, 0) / 1000;
  });
