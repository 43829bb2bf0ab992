import { existsSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { forecastTokens } from "../../bench/forecast.ts";
import type { PackName, Phase } from "../../bench/release.ts";
import { openRun } from "../../bench/run/open.ts";
import { PRACTICE_ONLY, packageRun } from "../../bench/run/package.ts";
import { type BenchProgress, runPhase } from "../../bench/run/phases.ts";
import { hasBegun, prepare } from "../../bench/run/prepare.ts";
import { statusOf } from "../../bench/run/review.ts";
import { modelText, PRACTICE_MODEL } from "../../models/chat.ts";
import { cleanModelName } from "../../models/real/connection.ts";
import { nodeInterpreters } from "../../workers/node/interpreters.ts";
import { modelFromEnvironment } from "../model.ts";
import { folderStore } from "./folder-store.ts";
import { hint } from "./hint.ts";
import { readProject } from "./project.ts";

interface Flags {
  model?: string | undefined;
  new?: boolean | undefined;
  "confirm-paid-calls"?: boolean | undefined;
  "no-cache"?: boolean | undefined;
}

const modelNamed = (name: string) => (name === PRACTICE_MODEL ? name : cleanModelName(name));

/** The first Ctrl+C leaves nothing in flight. The second is the system's. */
function workplace(folder: string) {
  const stop = new AbortController();
  process.once("SIGINT", () => stop.abort(new Error("Stopped. Run the same command again to resume.")));
  const interpreters = nodeInterpreters({ jspi: process.env.HARNESS_LAB_JSPI !== "0" });
  return { store: folderStore(folder), interpreters, signal: stop.signal };
}

function showProgress({ phase, persona, done, total }: BenchProgress): void {
  const line = `${phase === "tests" ? "Evaluating" : "Ingesting"} ${persona}: ${done} of ${total}`;
  if (process.stderr.isTTY) process.stderr.write(`${line}\x1b[K${done === total ? "\n" : "\r"}`);
  else if (done % Math.ceil(total / 10) === 0 || done === total) console.error(line);
}

export async function prepareStage(folder: string, pack: PackName, flags: Flags): Promise<void> {
  const model = modelNamed(flags.model ?? PRACTICE_MODEL);
  const run = await prepare(workplace(folder), { ...(await readProject(folder)), model }, pack, flags.new);
  console.log(
    `Prepared a run on the synthetic ${run.pack} pack, with ${modelText(run)}. Next: ${hint("ingest", folder)}`,
  );
}

export async function phaseStage(folder: string, phase: Phase, flags: Flags): Promise<void> {
  const place = workplace(folder);
  const project = await readProject(folder);
  const { run } = await openRun(place.store);
  const name = modelNamed(flags.model ?? run.model);
  const { done = 0, total = 0 } = (await statusOf(place.store))?.phases[phase] ?? {};
  const isReal = name !== PRACTICE_MODEL;
  if (isReal && done < total && !flags["confirm-paid-calls"]) {
    throw new Error(
      `This would hold ${total - done} conversations with ${name}, which may cost money. Add --confirm-paid-calls to go on.`,
    );
  }
  const model = await modelFromEnvironment(isReal ? name : undefined, { useCache: !flags["no-cache"] });
  if (done < total && !(await model.confirmSpend(forecastTokens({ [phase]: total - done }))))
    throw new Error("Nothing was run.");
  // Until its first interaction, a run has nothing that belongs to one model.
  if (name !== run.model && phase === "ingestion" && !(await hasBegun(place.store))) {
    await prepare(place, { source: run.source, options: run.options, model: name }, run.pack);
  }
  try {
    await runPhase({ ...place, ...project, model, onProgress: showProgress }, phase);
  } finally {
    for (const line of model.summary()) console.error(line);
  }
}

export async function packageStage(folder: string): Promise<void> {
  const path = join(folder, "submission.zip");
  if (existsSync(path)) throw new Error(`${path} already exists, and package overwrites nothing.`);
  // Under another name first, so that a killed process leaves no half of an archive in the way.
  writeFileSync(`${path}.part`, await packageRun(folderStore(folder)));
  renameSync(`${path}.part`, path);
  console.log(`Wrote ${path}.\n${PRACTICE_ONLY}`);
}
