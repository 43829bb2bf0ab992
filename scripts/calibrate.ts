/** Shows that each problem tells sound harnesses from unsound ones. Exits with 1 if one does not. */

import { parseArgs } from "node:util";
import { problemIds } from "../src/cli/problem-files.ts";
import { loadRepository } from "../src/cli/repository.ts";
import { passesNeeded } from "../src/engine/score.ts";
import { DEFAULT_SEED } from "../src/engine/task.ts";
import { loadProblem } from "../src/problems/load.ts";
import { MAIN_SOLUTION, otherProblemsHarnesses, ownHarnesses, plainLoop } from "./calibration/harnesses.ts";
import { breachesOf, closePython, type Measurement, measure } from "./calibration/measure.ts";

const USAGE = `Usage: npm run calibrate -- [options]
  --seeds N        how many draws of hidden tasks (20)
  --problems LIST  such as 01,07 (all)
  --repo PATH      a folder, .zip or .tar.gz in place of the practice repository
  --cross          also run every other problem's harnesses on each problem`;

function readOptions() {
  const { values } = parseArgs({
    options: {
      seeds: { type: "string", default: "20" },
      problems: { type: "string" },
      repo: { type: "string" },
      cross: { type: "boolean" },
    },
  });
  if (!/^[1-9]\d{0,2}$/.test(values.seeds)) throw new Error("--seeds takes a number from 1 to 999.");
  const ids = values.problems?.split(",").map((id) => id.trim().padStart(2, "0")) ?? problemIds();
  const unknown = ids.find((id) => !problemIds().includes(id));
  if (unknown)
    throw new Error(`There is no problem ${unknown}. The problems are ${problemIds().join(", ")}.`);
  return {
    ...values,
    ids,
    seeds: Array.from({ length: Number(values.seeds) }, (_, index) => DEFAULT_SEED + index),
  };
}

const row = (label: string, cleared: string, passed: string, rest: string) =>
  `  ${label.padEnd(36)}${cleared.padStart(7)}${passed.padStart(9)}  ${rest}`.trimEnd();

function rowOf(measurement: Measurement): string {
  const { harness, passed, cleared, failures, used } = measurement;
  const shares = Object.entries(used).map(([budget, share]) => `${Math.round(share * 100)}% of ${budget}`);
  const notes = [
    Object.entries(failures)
      .map(([kind, count]) => `${kind} ${count}`)
      .join(", "),
    harness.label === MAIN_SOLUTION ? `uses at most ${shares.join(", ")}` : "",
    ...breachesOf(measurement).map((breach) => `BREACH: ${breach}`),
  ];
  const range = [...new Set([Math.min(...passed), Math.max(...passed)])].join("-");
  return row(harness.label, `${cleared}/${passed.length}`, range, notes.filter(Boolean).join("; "));
}

async function calibrate(): Promise<number> {
  const { ids, seeds, repo, cross } = readOptions();
  const repository = await loadRepository(repo);
  let breaches = 0;
  console.log(`${repository.name}, the practice model, ${seeds.length} seeds\n`);
  console.log(row("harness", "cleared", "passed", "failed tasks"));
  for (const id of ids) {
    const problem = await loadProblem(id);
    const draws = await Promise.all(
      seeds.map((seed) => problem.drawTasks({ repository, seed, hidden: true })),
    );
    console.log(`\n${id}: needs ${passesNeeded(problem.hiddenCount, problem.bar)} of ${problem.hiddenCount}`);
    for (const harness of [
      ...ownHarnesses(id),
      plainLoop(id),
      ...(cross ? otherProblemsHarnesses(id) : []),
    ]) {
      const measurement = await measure(problem, harness, draws);
      breaches += breachesOf(measurement).length;
      console.log(rowOf(measurement));
    }
  }
  console.log(breaches === 0 ? "\nNo breach." : `\nBreaches: ${breaches}`);
  return breaches === 0 ? 0 : 1;
}

try {
  process.exitCode = await calibrate();
} catch (error) {
  console.error(`${(error as Error).message}\n\n${USAGE}`);
  process.exitCode = 2;
} finally {
  closePython();
}
