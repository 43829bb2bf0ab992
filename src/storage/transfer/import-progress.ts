import { recoverEdits } from "../drafts/draft-journal.ts";
import { askToPersist } from "../store/persistence.ts";
import { changeRecords, type Writes } from "../store/records.ts";
import { importBenchRun, type RunImport } from "./bench-transfer.ts";
import { type ImportedRecord, RefusedImport, readProgressFile } from "./progress-file.ts";

export interface ImportSummary {
  added: number;
  /** Records that were here in another state, and were joined with the file's. */
  merged: number;
  unchanged: number;
  /** False when the browser is not saving, so the import lasts only as long as the page. */
  saved: boolean;
  /** Absent when the file holds no run of the bench. */
  benchRun?: RunImport;
}

async function merge(imported: ImportedRecord[], besides?: Writes): Promise<ImportSummary> {
  let counts = { added: 0, merged: 0, unchanged: 0 };
  const paths = imported.map(({ collection, key }) => collection.pathOf(key));
  const saved = await changeRecords(paths, (records) => {
    const writes: Writes = new Map(besides);
    counts = { added: 0, merged: 0, unchanged: 0 };
    for (const [index, { collection, key, value }] of imported.entries()) {
      const here = collection.open(records[index]);
      if (here.state === "newer")
        throw new RefusedImport(
          "This browser holds work from a newer version of the course. Reload the page, then import again.",
        );
      const joined =
        here.state === "sound" ? (collection.definition.merge?.(here.value, value) ?? here.value) : value;
      const outcome =
        here.state !== "sound"
          ? "added"
          : JSON.stringify(joined) === JSON.stringify(here.value)
            ? "unchanged"
            : "merged";
      counts[outcome]++;
      if (outcome !== "unchanged") writes.set(collection.pathOf(key), collection.wrap(joined));
    }
    return writes;
  });
  return { ...counts, saved };
}

/** Merges a progress file into what is here, in one transaction. A `RefusedImport` changes nothing. */
export async function importProgress(file: Blob): Promise<ImportSummary> {
  const { records, benchRun } = await readProgressFile(file);
  await recoverEdits();
  askToPersist();
  return benchRun ? importBenchRun(benchRun, (writes) => merge(records, writes)) : merge(records);
}
