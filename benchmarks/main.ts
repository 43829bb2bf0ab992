/** Measures the built site. Name parts to run only those: `npm run bench -- page memory`. */
import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { chromiumPath } from "../scripts/browsers.ts";
import { serveStatic } from "../scripts/static-site.ts";
import { problemIds } from "../src/cli/problem-files.ts";
import { bareBoot } from "./bare-python.ts";
import { LONG_TRACE_STEPS, longTrace } from "./long-trace.ts";
import { climb } from "./memory-bench.ts";
import { measureProvider } from "./provider.ts";
import { realSdk } from "./real-sdk.ts";
import { repositoryScale } from "./repository-scale.ts";
import {
  codingProblem,
  firstVisit,
  lessonScripts,
  memoryGrowth,
  solve,
  submit,
  type Visit,
} from "./workbench.ts";

const ROUNDS = Number(process.env.ROUNDS ?? 5);

const median = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

function row(measure: string, value: number, unit: string, most?: number, detail = ""): void {
  const holds = most === undefined || value <= most;
  if (!holds) process.exitCode = 1;
  const target = most === undefined ? "none" : `${most} ${unit}${holds ? "" : " (missed)"}`;
  console.log(`| ${measure} | ${Number(value.toFixed(2))} ${unit}${detail} | ${target} |`);
}

async function inBrowser(measure: (visit: Visit) => Promise<void>): Promise<void> {
  const site = await serveStatic();
  const browser = await chromium.launch({ executablePath: chromiumPath(), args: ["--disable-gpu"] });
  await measure({ browser, url: site.url }).finally(() => browser.close().then(site.close));
}

/** Measures again and again, each time beside a bare boot. `inB` prints a median as a share of theirs. */
async function inRounds<Times>(visit: Visit, measure: () => Promise<Times>) {
  const rounds: (Times & { bare: number })[] = [];
  while (rounds.length < ROUNDS) rounds.push({ bare: await bareBoot(visit.browser), ...(await measure()) });
  const b = median(rounds.map(({ bare }) => bare));
  const inB = (name: string, read: (round: (typeof rounds)[number]) => number, most?: number) => {
    const time = median(rounds.map(read));
    row(name, time / b, "B", most, ` (${Math.round(time)} ms)`);
  };
  return { rounds, inB };
}

async function pageTimes(visit: Visit): Promise<void> {
  const pytest = execFileSync(process.execPath, ["scripts/build-pytest.ts", "--fetch-only"], {
    encoding: "utf8",
  }).trim();
  const { rounds, inB } = await inRounds(visit, async () => ({
    ...(await firstVisit(visit)),
    practice: await submit(visit),
    pytest: await submit(visit, pytest),
    coding: await codingProblem(visit),
  }));
  inB(`Bare Pyodide in Chromium ${visit.browser.version()}`, ({ bare }) => bare);
  inB("Opening a problem, to a readable starter trace", ({ trace }) => trace, 0.2);
  inB("Opening a problem and pressing Run at once, to three verdicts", ({ firstRun }) => firstRun, 1.3);
  inB("A later Run", ({ laterRun }) => laterRun, 0.1);
  inB("A Run pressed the moment the last one ends", ({ runAtOnce }) => runAtOnce);
  inB("Submit of 07 on the practice repository", ({ practice }) => practice.time, 0.5);
  inB("Submit of 07 on real pytest", ({ pytest }) => pytest.time, 1);
  inB("A later Run of 10", ({ coding }) => coding.laterRun, 0.4);
  inB("Submit of 10", ({ coding }) => coding.submit, 2);
  inB("Stop on an endless loop, to the verdicts of the next Run", ({ afterStop }) => afterStop, 0.3);
  const longest = Math.max(
    ...rounds.flatMap(({ practice, pytest }) => [practice.longestTask, pytest.longestTask]),
  );
  row("The longest main-thread task in any Submit (0 if none passes 50 ms)", longest, "ms", 50);
  row("A lesson's JavaScript before a cell is reached, gzipped", await lessonScripts(visit), "kB", 30);
}

async function sdkTimes(visit: Visit): Promise<void> {
  const { rounds, inB } = await inRounds(visit, () => realSdk(visit));
  const unasked = Math.max(...rounds.map(({ wheelsUnasked }) => wheelsUnasked));
  row("Wheels fetched for a harness that imports no package", unasked, "files", 0);
  inB("The first Run with `openai`, pressed at once", ({ firstRun }) => firstRun);
  inB("From its end until Python is ready again", ({ readyAgain }) => readyAgain);
  inB("A later Run with `openai`, once Python is ready", ({ laterRun }) => laterRun, 0.3);
}

async function submitTimes(visit: Visit): Promise<void> {
  const ids = problemIds().filter((id) => id >= "15");
  const { inB } = await inRounds(visit, async () => {
    const times: number[] = [];
    for (const id of ids) times.push(await solve(visit, id));
    return { times };
  });
  // In 16, each kill costs a new interpreter.
  for (const [at, id] of ids.entries())
    inB(`Submit of ${id}`, ({ times }) => times[at] ?? Number.NaN, id === "16" ? 2 : 1);
}

const PARTS: Record<string, () => Promise<void>> = {
  page: () => inBrowser(pageTimes),
  submits: () => inBrowser(submitTimes),
  sdk: () => inBrowser(sdkTimes),
  memory: () =>
    inBrowser(async (visit) =>
      row("Memory after 200 Runs, against after 10", await memoryGrowth(visit), "times", 1.2),
    ),
  trace: () =>
    inBrowser(async (visit) => {
      const { opening, longestTask } = await longTrace(visit);
      row(`Opening a trace of ${LONG_TRACE_STEPS} steps, against one a tenth as long`, opening, "times", 12);
      row("The longest main-thread task while it scrolls (0 if none passes 50 ms)", longestTask, "ms", 50);
    }),
  async repository() {
    const { time, memory } = await repositoryScale();
    row("Loading ten times real pytest: time", time, "times", 12);
    row("Loading ten times real pytest: memory", memory, "times", 12);
  },
  async "memory-bench"() {
    const runs = climb();
    const shares = runs.map(({ passed, total }) => (100 * passed) / total);
    for (const { example, seconds, passed, total } of runs)
      row(
        `A full run of the memory bench, with ${example}`,
        seconds,
        "s",
        180,
        ` (${passed} of ${total} pass)`,
      );
    row("Memory bench: what no memory passes", shares[0] ?? Number.NaN, "%", 19.9);
    row("Memory bench: what the best example fails", 100 - (shares.at(-1) ?? 0), "%", 9.9);
    const flat = shares.filter((share, at) => at > 0 && share - (shares[at - 1] ?? 0) < 10);
    row("Memory bench: examples under 10 points above the one before", flat.length, "examples", 0);
  },
  async provider() {
    const { shareOfCalls, requestsOfSecondSubmit } = await measureProvider();
    row("Submit of 05 at 500 ms a call, against the sum of its calls", shareOfCalls, "times", 0.2);
    row("The same Submit again", requestsOfSecondSubmit, "requests", 0);
  },
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = wanted.find((name) => !Object.hasOwn(PARTS, name));
if (unknown)
  throw new Error(`There is no part called ${unknown}. The parts: ${Object.keys(PARTS).join(", ")}.`);

console.log(`${cpus().length} cores, ${cpus()[0]?.model}\n\n| Measure | Result | Target |\n|---|---|---|`);
for (const name of wanted) await PARTS[name]?.();
