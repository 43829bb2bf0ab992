/** The file that carries a learner's progress from one browser to another. */

import * as z from "zod/mini";
import { fieldsOf, isObject } from "../../basics/json.ts";
import type { Collection } from "../store/collection.ts";
import { BENCH_RUN_VERSION, type RunFiles, unpackBenchRun } from "./bench-transfer.ts";
import { EXPORTED } from "./exported.ts";

export const PROGRESS_FORMAT = "harness-lab-progress";
export const PROGRESS_VERSION = 1;
export const MAX_PROGRESS_MB = 100;
export const MAX_PROGRESS_RECORDS = 100_000;

export class RefusedImport extends Error {
  override name = "RefusedImport";
}

export interface ImportedRecord {
  collection: Collection<unknown>;
  key: string;
  value: unknown;
}

// `z.record` would copy the object, and lose a key named `__proto__` on the way.
const byName = z.custom<Record<string, unknown>>(isObject);
const heading = z.object({ format: z.literal(PROGRESS_FORMAT), version: z.int().check(z.positive()) });
const body = z.object({ collections: byName });

const NEWER =
  "A newer version of the course wrote this file. Reload the page to update, or import it where it was made.";
const quote = (name: string) => `"${name.length > 60 ? `${name.slice(0, 60)}…` : name}"`;

function decode(bytes: ArrayBuffer): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new RefusedImport("The file is not UTF-8 text. Choose the .json file just as it was exported.");
  }
}

function parseJson(text: string): unknown {
  if (text.trim() === "") throw new RefusedImport("The file is empty.");
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new RefusedImport(
      `The file is not valid JSON; it may have been cut short or edited (${(error as Error).message}).`,
    );
  }
}

function benchRunIn(json: unknown): RunFiles | undefined {
  const { benchRun } = fieldsOf(json);
  if (benchRun === undefined) return undefined;
  const { version, files } = fieldsOf(benchRun);
  if (typeof version === "number" && version > BENCH_RUN_VERSION) throw new RefusedImport(NEWER);
  const run = version === BENCH_RUN_VERSION && unpackBenchRun(files);
  if (!run) throw new RefusedImport('The file is damaged: "benchRun" has the wrong shape.');
  return run;
}

/** Every record of the file, checked. Throws `RefusedImport` with the cause if any part of it is unfit. */
export async function readProgressFile(
  file: Blob,
): Promise<{ records: ImportedRecord[]; benchRun: RunFiles | undefined }> {
  if (file.size > MAX_PROGRESS_MB * 1e6)
    throw new RefusedImport(
      `The file is too large: ${Math.ceil(file.size / 1e6)} MB, and the limit is ${MAX_PROGRESS_MB} MB.`,
    );
  const json = parseJson(decode(await file.arrayBuffer()));
  const version = heading.safeParse(json).data?.version;
  if (!version)
    throw new RefusedImport(
      "This is not a Harness Lab progress file: its format or version is missing or wrong.",
    );
  if (version > PROGRESS_VERSION) throw new RefusedImport(NEWER);
  const collections = body.safeParse(json).data?.collections;
  if (!collections) throw new RefusedImport('The file is damaged: it has no "collections".');

  const imported: ImportedRecord[] = [];
  for (const [name, given] of Object.entries(collections)) {
    const collection = EXPORTED.find(({ definition }) => definition.name === name);
    if (!collection)
      throw new RefusedImport(`The file holds ${quote(name)}, which is unknown here. ${NEWER}`);
    const records = byName.safeParse(given).data;
    if (!records) throw new RefusedImport(`The file is damaged: ${quote(name)} is not a set of records.`);
    for (const key of Object.keys(records)) {
      const { state, value } = collection.open(records[key]);
      if (state === "newer") throw new RefusedImport(NEWER);
      if (state !== "sound")
        throw new RefusedImport(
          `The file is damaged: the record ${quote(key)} in ${quote(name)} has the wrong shape.`,
        );
      if (imported.push({ collection, key, value }) > MAX_PROGRESS_RECORDS)
        throw new RefusedImport(
          `The file is too large: the limit is ${MAX_PROGRESS_RECORDS.toLocaleString("en")} records.`,
        );
    }
  }
  return { records: imported, benchRun: benchRunIn(json) };
}
