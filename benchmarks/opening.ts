/** From asking for a page to its first verdicts, with Run pressed at once. */
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { bareBoot } from "./bare-python.ts";
import { checkModelWasAsked, onNewPage, open, run, runCell, think, type Visit } from "./learner.ts";
import { type Line, type Link, LOOPBACK, overLink } from "./link.ts";
import { inB, type Reading, timed } from "./readings.ts";

const SLOW: Line = { bitsPerSecond: 20e6, latencyMs: 40, gzips: true };
const ON_THE_REPOSITORY = ["01", "02", "03", "04", "05", "06", "07", "08", "09"];

const openAndRun = async (page: Page, id: string) =>
  (await open(page, `problems/${id}/`)) + (await run(page));

export const pageAfterPage = (visit: Visit, bare: number): Promise<Reading[]> =>
  onNewPage(visit, async (page) => {
    let trace = Promise.resolve(Number.NaN);
    const first = await timed(async () => {
      const opening = await open(page, "problems/01/#results");
      trace = timed(() => page.evaluate(() => watcher.traceShown())).then((time) => opening + time);
      await run(page);
    });
    await checkModelWasAsked(page);
    const readings = [
      inB("Opening a problem, to a readable starter trace", await trace, bare, 0.2),
      inB("First visit: opening a problem and pressing Run, to verdicts", first, bare, 0.8),
    ];
    const goOnTo = async (id: string) => {
      await think();
      const time = await openAndRun(page, id);
      await checkModelWasAsked(page);
      return time;
    };
    readings.push(inB("The same on the next problem", await goOnTo("02"), bare, 0.3));
    await think();
    const lesson = (await open(page, "start-here/")) + (await runCell(page, "start-here/the-loop"));
    readings.push(inB("The same on a lesson, after that", lesson, bare, 0.3));
    readings.push(inB("The same on 10, the first to need pytest", await goOnTo("10"), bare));
    return [...readings, inB("The same on 12, after 10", await goOnTo("12"), bare)];
  });

const bytesOf = ({ fetched }: Link) => fetched.reduce((sum, { bytes }) => sum + bytes, 0);

/** A first visit to bare Pyodide, then one to a problem. */
async function firstVisits(visit: Visit, line: Line) {
  const bare = await overLink(visit.bareUrl, line, async (link) => ({
    time: await bareBoot(visit.browser, link.url),
    bytes: bytesOf(link),
  }));
  const course = await overLink(visit.url, line, (link) =>
    onNewPage({ ...visit, url: link.url }, async (page) => {
      const cost = { time: await openAndRun(page, "01"), bytes: bytesOf(link) };
      await checkModelWasAsked(page);
      return cost;
    }),
  );
  return { bare, course };
}

let compressing: Promise<unknown> | undefined;

export async function slowNetwork(visit: Visit): Promise<Reading[]> {
  // A host has its files compressed already.
  compressing ??= firstVisits(visit, { ...LOOPBACK, gzips: true });
  await compressing;
  const { bare, course } = await firstVisits(visit, SLOW);
  return [
    inB("Bare Pyodide over 20 Mbit/s with 40 ms of latency", bare.time, bare.time),
    inB("A first visit over the same, to verdicts, against that", course.time, bare.time, 0.95),
  ];
}

export async function bytesToVerdicts(visit: Visit): Promise<Reading[]> {
  const readings: Reading[] = [];
  for (const gzips of [false, true]) {
    const { bare, course } = await firstVisits(visit, { ...LOOPBACK, gzips });
    readings.push({
      measure: `Bytes fetched up to the first verdicts, against bare Pyodide's${gzips ? ", gzipped" : ""}`,
      value: course.bytes / bare.bytes,
      unit: "times",
      most: 1.25,
      detail: `${(course.bytes / 1e6).toFixed(2)} MB`,
    });
  }
  return readings;
}

export const wheelsUnasked = (visit: Visit): Promise<Reading[]> =>
  overLink(visit.url, LOOPBACK, ({ url, fetched }) =>
    onNewPage({ ...visit, url }, async (page) => {
      const wheels = () => fetched.filter(({ path }) => path.endsWith(".whl")).length;
      for (const id of ON_THE_REPOSITORY) await openAndRun(page, id);
      const value = wheels();
      await openAndRun(page, "10");
      if (wheels() === value) throw new Error("Problem 10 fetched no wheel, so none could be counted.");
      return [
        { measure: "Wheels of pytest or an SDK that Runs of 01 to 09 fetch", value, unit: "files", most: 0 },
      ];
    }),
  );

/** Every script, inline ones too, that a lesson loads by itself. */
export const lessonScripts = (visit: Visit): Promise<Reading[]> =>
  onNewPage(visit, async (page) => {
    const bodies: Promise<Buffer>[] = [];
    page.on("response", (response) => response.url().endsWith(".js") && bodies.push(response.body()));
    await page.goto("start-here/", { waitUntil: "networkidle" });
    if (bodies.length === 0) throw new Error("The lesson loaded no script.");
    const inline = await page.locator("script:not([src], [type*=json])").allTextContents();
    const scripts = [inline.join("\n"), ...(await Promise.all(bodies))];
    const value = scripts.reduce((sum, script) => sum + gzipSync(script).length, 0) / 1000;
    return [
      { measure: "A lesson's JavaScript before a cell is reached, gzipped", value, unit: "kB", most: 30 },
    ];
  });
