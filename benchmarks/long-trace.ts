/** What a trace far longer than any budget allows costs the page. No Python runs. */
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import type { TaskResult } from "../src/trace/events.ts";
import { withoutPython } from "../tests/browser/site.ts";
import { Workbench } from "../tests/browser/workbench.ts";
import { filler, play } from "../tests/unit/trace/runs.ts";
import { onNewPage, type Visit } from "./workbench.ts";

export const LONG_TRACE_STEPS = 200;
const SHORT_TRACE_STEPS = LONG_TRACE_STEPS / 10;

function runOf(steps: number): Promise<TaskResult> {
  const paths = Array.from({ length: steps - 1 }, (_, step) => `src/part_${step}.py`);
  return play({
    turns: [...paths.map((path) => [path]), "5"],
    files: Object.fromEntries(paths.map((path) => [path, filler(path, 40)])),
    maxSteps: steps,
    maxTokens: Number.MAX_SAFE_INTEGER,
  });
}

/** Milliseconds from pressing the task's tab to the next paint. */
const open = (page: Page, task: number) =>
  page.getByRole("tab", { name: `Task ${task}` }).evaluate(async (tab: HTMLElement) => {
    const began = performance.now();
    tab.click();
    await new Promise(requestAnimationFrame);
    await new Promise((painted) => setTimeout(painted));
    return performance.now() - began;
  });

/** Scrolls to the end, a screen at each frame, and gives the longest task. */
const scroll = (page: Page) =>
  page.locator("#panel-results").evaluate(async (pane) => {
    if (pane.scrollHeight < pane.clientHeight * 20) throw new Error("The long trace is not on the page.");
    const began = performance.now();
    while (pane.scrollTop + pane.clientHeight < pane.scrollHeight - 1) {
      pane.scrollBy(0, pane.clientHeight);
      await new Promise(requestAnimationFrame);
    }
    const during = stopwatch.longTasks.filter(({ startTime }) => startTime > began);
    return Math.max(0, ...during.map(({ duration }) => duration));
  });

export const longTrace = (visit: Visit) =>
  onNewPage(visit, async (page) => {
    const tasks = await Promise.all([SHORT_TRACE_STEPS, SHORT_TRACE_STEPS, LONG_TRACE_STEPS].map(runOf));
    const score = JSON.parse(readFileSync("public/generated/starters/01.json", "utf8"));
    await withoutPython(page);
    await page.route("**/starters/**/01.json", (route) => route.fulfill({ json: { ...score, tasks } }));
    await (await Workbench.open(page, "01")).tab("Results");
    await page.getByText(`Step ${SHORT_TRACE_STEPS}`, { exact: true }).waitFor();
    const [short, long] = [await open(page, 2), await open(page, 3)];
    return { opening: long / short, longestTask: await scroll(page) };
  });
