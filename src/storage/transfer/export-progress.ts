import { recoverEdits } from "../drafts/draft-journal.ts";
import { packBenchRun } from "./bench-transfer.ts";
import { EXPORTED } from "./exported.ts";
import { MAX_PROGRESS_MB, PROGRESS_FORMAT, PROGRESS_VERSION } from "./progress-file.ts";

export interface ExportedProgress {
  file: File;
  records: number;
  /** Records that were left out, because they are damaged or from a later release. */
  unreadable: number;
  /** Absent when the bench has no run. */
  benchRun?: "included" | "too large";
}

export async function exportProgress(): Promise<ExportedProgress> {
  await recoverEdits();
  const collections: Record<string, unknown> = {};
  let records = 0;
  let unreadable = 0;
  for (const collection of EXPORTED) {
    const entries = await collection.entries();
    records += entries.length;
    unreadable += Math.max(0, (await collection.keys()).length - entries.length);
    collections[collection.definition.name] = Object.fromEntries(
      entries.map(([key, value]) => [key, collection.wrap(value)]),
    );
  }
  const exportedAt = new Date().toISOString();
  const fileWith = (benchRun?: object) => {
    const progress = {
      format: PROGRESS_FORMAT,
      version: PROGRESS_VERSION,
      exportedAt,
      collections,
      benchRun,
    };
    const name = `${PROGRESS_FORMAT}-${exportedAt.slice(0, 10)}.json`;
    return new File([JSON.stringify(progress, null, 1), "\n"], name, { type: "application/json" });
  };
  const run = await packBenchRun();
  const file = fileWith(run);
  if (!run) return { file, records, unreadable };
  // The run must not make the rest of the file useless.
  const fits = file.size <= MAX_PROGRESS_MB * 1e6;
  return { file: fits ? file : fileWith(), records, unreadable, benchRun: fits ? "included" : "too large" };
}
