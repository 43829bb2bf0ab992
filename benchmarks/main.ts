/** Measures the built site. Name parts to run only those: `npm run bench -- opening 16`. */
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { chromiumPath } from "../scripts/browsers.ts";
import { serveStatic } from "../scripts/static-site.ts";
import { bareBoot, serveBarePython } from "./bare-python.ts";
import { largeFile } from "./large-file.ts";
import type { Visit } from "./learner.ts";
import { longTrace } from "./long-trace.ts";
import { climb } from "./memory-bench.ts";
import { bytesToVerdicts, lessonScripts, pageAfterPage, slowNetwork, wheelsUnasked } from "./opening.ts";
import { measureProvider } from "./provider.ts";
import { inB, type Reading, report } from "./readings.ts";
import { repositoryScale } from "./repository-scale.ts";
import { laterRuns, memoryGrowth, onRealRepository, PROBLEM_TARGETS, problem, realSdk } from "./workbench.ts";

const ROUNDS = Number(process.env.ROUNDS ?? 5);

/** Measured in every round, after a bare boot. */
const TIMED = new Map<string, (visit: Visit, bare: number) => Promise<Reading[]>>([
  ["opening", pageAfterPage],
  ["slow-network", slowNetwork],
  ["run", laterRuns],
  ["sdk", realSdk],
  ["own-repository", onRealRepository],
  ...Object.entries(PROBLEM_TARGETS)
    .toSorted(([a], [b]) => Number(a) - Number(b))
    .map(([id, most]) => [id, problem(id, most)] as const),
]);

const ONCE: Record<string, (visit: Visit) => Promise<Reading[]>> = {
  bytes: async (visit) => [...(await bytesToVerdicts(visit)), ...(await lessonScripts(visit))],
  wheels: wheelsUnasked,
  memory: memoryGrowth,
  trace: longTrace,
  "large-file": largeFile,
  async repository() {
    const { time, memory } = await repositoryScale();
    return [
      { measure: "Loading ten times real pytest: time", value: time, unit: "times", most: 12 },
      { measure: "Loading ten times real pytest: memory", value: memory, unit: "times", most: 12 },
    ];
  },
  async "memory-bench"() {
    const runs = climb();
    const shares = runs.map(({ passed, total }) => (100 * passed) / total);
    const flat = shares.filter((share, at) => at > 0 && share - (shares[at - 1] ?? 0) < 10);
    const ladder = (what: string, value: number, unit: string, most: number): Reading => ({
      measure: `Memory bench: ${what}`,
      value,
      unit,
      most,
    });
    return [
      ...runs.map(({ example, seconds, passed, total }) => ({
        ...ladder(`a full run with ${example}`, seconds, "s", 180),
        detail: `${passed} of ${total} pass`,
      })),
      ladder("what no memory passes", shares[0] ?? Number.NaN, "%", 19.9),
      ladder("what the best example fails", 100 - (shares.at(-1) ?? 0), "%", 9.9),
      ladder("examples under 10 points above the one before", flat.length, "examples", 0),
    ];
  },
  async provider() {
    const { shareOfCalls, requestsOfSecondSubmit } = await measureProvider();
    const measure = "Submit of 05 at 500 ms a call, against the sum of its calls";
    return [
      { measure, value: shareOfCalls, unit: "times", most: 0.2 },
      { measure: "The same Submit again", value: requestsOfSecondSubmit, unit: "requests", most: 0 },
    ];
  },
};

const known = [...TIMED.keys(), ...Object.keys(ONCE)];
const wanted = process.argv.length > 2 ? process.argv.slice(2) : known;
const unknown = wanted.find((name) => !known.includes(name));
if (unknown) throw new Error(`There is no part called ${unknown}. The parts: ${known.join(", ")}.`);
if (!(Number.isInteger(ROUNDS) && ROUNDS > 0)) throw new Error("ROUNDS must be a whole number, 1 or more.");

/** A part that breaks must not cost the others their figures. */
const attempt = (name: string, measuring: Promise<Reading[]> | undefined) =>
  Promise.resolve(measuring ?? []).catch((error: Error) => {
    console.error(`The part "${name}" failed: ${error.message}`);
    process.exitCode = 1;
    return [];
  });

async function inRounds(visit: Visit): Promise<Reading[]> {
  const readings: Reading[] = [];
  for (let round = 1; round <= ROUNDS; round++) {
    console.error(`Round ${round} of ${ROUNDS}…`);
    const bare = await bareBoot(visit.browser, visit.bareUrl);
    readings.push(inB(`Bare Pyodide in Chromium ${visit.browser.version()}`, bare, bare));
    for (const name of wanted) readings.push(...(await attempt(name, TIMED.get(name)?.(visit, bare))));
  }
  return readings;
}

const [site, barePython] = [await serveStatic(), await serveBarePython()];
const browser = await chromium.launch({ executablePath: chromiumPath(), args: ["--disable-gpu"] });
try {
  const visit = { browser, url: site.url, bareUrl: barePython.url };
  const times = wanted.some((name) => TIMED.has(name)) ? await inRounds(visit) : [];
  console.log(`${cpus().length} cores, ${cpus()[0]?.model}\n\n| Measure | Result | Target |\n|---|---|---|`);
  report(times);
  for (const name of wanted) report(await attempt(name, ONCE[name]?.(visit)));
} finally {
  await browser.close();
  for (const server of [site, barePython]) server.close();
}
