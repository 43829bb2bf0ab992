import { sameJson } from "../../basics/json.ts";
import { gradeCalls } from "../checks.ts";
import { type Entry, writeArchive } from "../evidence/archive.ts";
import { checkRecord } from "../evidence/rules.ts";
import { datedMessage, nameOf, type Pack, type Phase } from "../release.ts";
import { closingFile } from "./files.ts";
import type { Run } from "./formats.ts";
import { meterOf } from "./meter.ts";
import { exclusively, openRun } from "./open.ts";
import { whyNotPackable } from "./packable.ts";
import { Refusal } from "./refusal.ts";
import { costOf, outcomesOf } from "./results.ts";
import { checkSaved } from "./saved.ts";
import type { RunStore } from "./store.ts";

export const PRACTICE_ONLY =
  "This archive is practice on Harness Lab's synthetic data, not an entry for the DolphinBench leaderboard. " +
  "No judge ran: the format demands its judge settings all the same.";

const refuse = (why: string) => new Refusal(`There is no archive. ${why}`);

async function evidenceOf(store: RunStore, { model }: Run, pack: Pack, phase: Phase) {
  const closing = await closingFile(phase).require(store);
  const tests = pack.flatMap(({ tests }) => tests);
  const entries = (await outcomesOf(store, pack, phase)).map(({ interaction, outcome }, at): Entry => {
    const { trace, appCalls, verdicts } = outcome;
    const name = nameOf(interaction);
    if (meterOf(trace, model).estimated > 0)
      throw refuse(`The provider reported no usage for ${name}, so it was estimated.`);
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
  return { entries, costUsd: costOf(closing) };
}

/** Checks the saved evidence once more, and gives `submission.zip`. Calls no model. */
export function packageRun(store: RunStore): Promise<Uint8Array> {
  return exclusively(store, async () => {
    const { run, pack } = await openRun(store);
    const obstacle = await whyNotPackable(store, run, pack);
    if (obstacle) throw refuse(obstacle);
    await checkSaved(store, pack);
    const phases = {
      ingestion: await evidenceOf(store, run, pack, "ingestion"),
      tests: await evidenceOf(store, run, pack, "tests"),
    };
    return writeArchive(phases);
  });
}
