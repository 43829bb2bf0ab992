import { sameJson } from "../../basics/json.ts";
import { gradeCalls } from "../checks.ts";
import { type Entry, writeArchive } from "../evidence/archive.ts";
import { checkRecord } from "../evidence/rules.ts";
import { datedMessage, nameOf, type Pack, type Phase } from "../release.ts";
import { closingFile } from "./files.ts";
import type { Run } from "./formats.ts";
import { loadMemory } from "./memory.ts";
import { meterOf } from "./meter.ts";
import { exclusively, openRun } from "./open.ts";
import { Refusal } from "./refusal.ts";
import { costOf, outcomesOf } from "./results.ts";
import type { RunStore } from "./store.ts";

export const PRACTICE_ONLY =
  "This archive is practice on Harness Lab's synthetic data, not an entry for the DolphinBench leaderboard. " +
  "No judge ran: the format demands its judge settings all the same.";

const refuse = (why: string) => new Refusal(`There is no archive. ${why}`);

async function evidenceOf(store: RunStore, { model }: Run, pack: Pack, phase: Phase) {
  const closing = await closingFile(phase).read(store);
  if (!closing)
    throw refuse(phase === "tests" ? "Evaluation is not finished." : "Ingestion is not finished.");
  if ("fault" in closing.claimed)
    throw refuse(`\`total_cost_usd("${phase}")\` failed. ${closing.claimed.fault}`);
  const tests = pack.flatMap(({ tests }) => tests);
  const entries = (await outcomesOf(store, pack, phase)).map(({ interaction, outcome }, at): Entry => {
    const { trace, appCalls, verdicts, failure } = outcome;
    const name = nameOf(interaction);
    if (meterOf(trace, model).estimated > 0) {
      throw refuse(
        `The provider reported no usage for ${name}, so it was estimated, and the format allows only reported usage.`,
      );
    }
    if (failure)
      throw refuse(
        `The format needs a whole conversation for every test, and ${name} ended without one. ${failure.message}`,
      );
    const checked = checkRecord(outcome.record, {
      datedMessage: datedMessage(interaction),
      model,
      trace,
      appCalls,
    });
    if ("broken" in checked) throw refuse(`What is saved of ${name} has changed. ${checked.broken}`);
    const checks = phase === "tests" ? (tests[at]?.grade.config.assertions ?? []) : [];
    if (!sameJson(gradeCalls(checks, appCalls), verdicts))
      throw refuse(`The saved verdicts of ${name} do not follow from its app calls.`);
    return { ...outcome, interaction, record: checked.record };
  });
  if (closing.meter.estimated > 0)
    throw refuse("Some usage outside the records was estimated, so the cost is not as reported.");
  return { entries, costUsd: costOf(closing) };
}

/** Checks the saved evidence once more, and gives `submission.zip`. Calls no model. */
export function packageRun(store: RunStore): Promise<Uint8Array> {
  return exclusively(store, async () => {
    const { run, pack } = await openRun(store);
    if (run.pack !== "full")
      throw refuse(
        "The format needs three personas and 600 tests, so only a run on the full pack can be packaged.",
      );
    const phases = {
      ingestion: await evidenceOf(store, run, pack, "ingestion"),
      tests: await evidenceOf(store, run, pack, "tests"),
    };
    for (const { persona } of pack) await loadMemory(store, persona);
    return writeArchive(phases);
  });
}
