/** What a learner waits for on a problem's page, once it is open. */
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import type { Browser, Page } from "@playwright/test";
import { solutionOf, starterOf, Workbench } from "../tests/browser/workbench.ts";
import { longestTaskIn, onNewPage, press, run, scrollTrace, think, type Visit } from "./learner.ts";
import { inB, type Reading, timed } from "./readings.ts";

const ON_OPENAI = readFileSync("src/content/docs/your-own-stack/with-chat-completions.py", "utf8");
const ALL_PASS = "^Run: 3 of 3";
/** Starts Python and pytest, but a failed task runs no test that could be remembered. */
const FAILS_AT_ONCE = "def run(task):\n    raise ValueError";

/** In B. */
interface Targets {
  run?: number;
  submit: number;
}

export const PROBLEM_TARGETS: Record<string, Targets> = {
  "07": { submit: 0.5 },
  "10": { run: 0.4, submit: 2 },
  ...Object.fromEntries(Array.from({ length: 12 }, (_, at) => [15 + at, { submit: 1 }])),
  // Each kill costs an interpreter.
  "16": { submit: 2 },
};

export const stall = (during: string, value: number): Reading => ({
  measure: `The longest main-thread task ${during} (0 if none passes 50 ms)`,
  value,
  unit: "ms",
  most: 50,
});

export const laterRuns = (visit: Visit, bare: number): Promise<Reading[]> =>
  onNewPage(visit, async (page) => {
    const bench = await Workbench.open(page, "01");
    await run(page);
    await bench.write(solutionOf("01"));
    await think();
    const [later, atOnce] = [await press(page, "Run", ALL_PASS), await press(page, "Run", ALL_PASS)];

    await bench.write("def run(task):\n    while True: pass");
    await think();
    await press(page, "Run", "^Running");
    await bench.write(solutionOf("01"));
    await think();
    const afterStop = (await press(page, "Stop", "^Stopped")) + (await press(page, "Run", ALL_PASS));
    return [
      inB("A later Run", later, bare, 0.1),
      inB("A Run pressed the moment the last one ends", atOnce, bare),
      inB("Stop on an endless loop, to the verdicts of the next Run", afterStop, bare, 0.3),
    ];
  });

/** Scrolls through every task of the last Run, and so through the longest. */
async function scrollTraces(page: Page): Promise<number> {
  const tabs = await page
    .locator("#panel-results")
    .getByRole("tab", { name: /^Task \d/ })
    .all();
  if (tabs.length === 0) throw new Error(`${page.url()} shows no task.`);
  let longest = 0;
  for (const tab of tabs) {
    await tab.click();
    await page.evaluate(() => watcher.traceShown());
    longest = Math.max(longest, await longestTaskIn(page, () => scrollTrace(page)));
  }
  return longest;
}

async function solve(page: Page, id: string, name: string, bare: number, most: Targets): Promise<Reading[]> {
  const bench = await Workbench.open(page, id);
  await bench.write(FAILS_AT_ONCE);
  await run(page);
  await bench.write(solutionOf(id));
  await think();
  const later = await (most.run ? press(page, "Run", ALL_PASS) : run(page));
  await think();
  const ofSolution = await scrollTraces(page);
  let submit = Number.NaN;
  const submitting = await longestTaskIn(page, async () => {
    submit = await press(page, "Submit", "^Submit: ");
  });
  if (!(await bench.ending()).includes("Solved"))
    throw new Error(`The solution of ${name} did not solve it.`);
  await bench.write(starterOf(id));
  await run(page);
  await think();
  const ofStarter = await scrollTraces(page);
  return [
    ...(most.run ? [inB(`A later Run of ${name}`, later, bare, most.run)] : []),
    inB(`Submit of ${name}`, submit, bare, most.submit),
    stall("in any Submit", submitting),
    stall("while any Run's traces scroll", Math.max(ofStarter, ofSolution)),
  ];
}

export const problem = (id: string, most: Targets) => (visit: Visit, bare: number) =>
  onNewPage(visit, (page) => solve(page, id, id, bare, most));

export const onRealRepository = (visit: Visit, bare: number): Promise<Reading[]> =>
  onNewPage(visit, async (page) => {
    const archive = execFileSync(process.execPath, ["scripts/build-pytest.ts", "--fetch-only"]);
    await page.goto("settings/", { waitUntil: "networkidle" });
    await page.getByLabel("Repository archive").setInputFiles(String(archive).trim());
    await page
      .getByRole("region", { name: "Repository in use" })
      .getByText(/pytest.\d/)
      .first()
      .waitFor({ timeout: 120_000 });
    const readings = await solve(page, "07", "07 on pytest's repository", bare, { submit: 1 });
    if (await page.getByText("has too few facts").count())
      throw new Error("07 ran on the built-in repository.");
    return readings;
  });

export const realSdk = (visit: Visit, bare: number): Promise<Reading[]> =>
  onNewPage(visit, async (page) => {
    const bench = await Workbench.open(page, "01");
    await run(page);
    await think();
    await bench.write(ON_OPENAI);
    const first = await press(page, "Run", ALL_PASS);
    const ready = await timed(() =>
      // A locator would look only twice a second.
      page.waitForFunction(
        () =>
          document.querySelector(".package-status")?.textContent?.includes("Python is ready, with openai"),
        null,
        { timeout: 120_000 },
      ),
    );
    const later = await press(page, "Run", ALL_PASS);
    return [
      inB("The first Run with `openai`, pressed at once", first, bare),
      inB("From its end until Python is ready again", ready, bare),
      inB("A later Run with `openai`, once Python is ready", later, bare, 0.3),
    ];
  });

/** Resident memory of all the browser's processes, once they have settled. */
async function residentKilobytes(browser: Browser, page: Page): Promise<number> {
  await think().then(think);
  await page.requestGC();
  await think();
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const sizes = execFileSync("ps", ["-o", "rss=", "-p", processInfo.map(({ id }) => id).join()], {
    encoding: "utf8",
  });
  return sizes.split("\n").reduce((sum, size) => sum + Number(size), 0);
}

export const memoryGrowth = (visit: Visit): Promise<Reading[]> =>
  onNewPage(visit, async (page) => {
    await (await Workbench.open(page, "01")).write(solutionOf("01"));
    const after = async (runs: number) => {
      for (let done = 0; done < runs; done++) await press(page, "Run", ALL_PASS);
      return residentKilobytes(visit.browser, page);
    };
    const early = await after(10);
    const value = (await after(190)) / early;
    return [{ measure: "Memory after 200 Runs, against after 10", value, unit: "times", most: 1.2 }];
  });
