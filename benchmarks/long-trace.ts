/** What a trace far longer than any budget allows costs the page. No Python runs. */
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { withoutPython } from "../tests/browser/site.ts";
import { Workbench } from "../tests/browser/workbench.ts";
import { longRun } from "../tests/unit/trace/runs.ts";
import { longestTaskIn, onNewPage, scrollTrace, type Visit } from "./learner.ts";
import { type Reading, timed } from "./readings.ts";
import { stall } from "./workbench.ts";

const LONG_TRACE_STEPS = 200;
const SHORT_TRACE_STEPS = LONG_TRACE_STEPS / 10;

/** Milliseconds from pressing the task's tab to the next paint. */
async function open(page: Page, task: number): Promise<number> {
  const tab = await page.getByRole("tab", { name: `Task ${task}` }).elementHandle();
  return timed(async () =>
    tab?.evaluate((element: HTMLElement) => {
      element.click();
      return watcher.traceShown();
    }),
  );
}

export const longTrace = (visit: Visit): Promise<Reading[]> =>
  onNewPage(visit, async (page) => {
    const tasks = await Promise.all([SHORT_TRACE_STEPS, SHORT_TRACE_STEPS, LONG_TRACE_STEPS].map(longRun));
    const score = JSON.parse(readFileSync("public/generated/starters/01.json", "utf8"));
    await withoutPython(page);
    await page.route("**/starters/**/01.json", (route) => route.fulfill({ json: { ...score, tasks } }));
    await (await Workbench.open(page, "01")).tab("Results");
    await page.getByText(`Step ${SHORT_TRACE_STEPS}`, { exact: true }).waitFor();
    const [short, long] = [await open(page, 2), await open(page, 3)];
    const scrolling = await longestTaskIn(page, () => scrollTrace(page));
    await page.getByText(`Step ${LONG_TRACE_STEPS}`, { exact: true }).waitFor();
    const measure = `Opening a trace of ${LONG_TRACE_STEPS} steps, against one a tenth as long`;
    return [{ measure, value: long / short, unit: "times", most: 12 }, stall("while it scrolls", scrolling)];
  });
