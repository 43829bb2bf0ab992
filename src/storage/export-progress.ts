import { recoverEdits } from "./draft-journal.ts";
import { EXPORTED } from "./exported.ts";
import { PROGRESS_FORMAT, PROGRESS_VERSION } from "./progress-file.ts";

export interface ExportedProgress {
  file: File;
  records: number;
  /** Records that were left out, because they are damaged or from a later release. */
  unreadable: number;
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
  const text = JSON.stringify(
    { format: PROGRESS_FORMAT, version: PROGRESS_VERSION, exportedAt, collections },
    null,
    1,
  );
  const file = new File([text, "\n"], `${PROGRESS_FORMAT}-${exportedAt.slice(0, 10)}.json`, {
    type: "application/json",
  });
  return { file, records, unreadable };
}
