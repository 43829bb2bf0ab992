import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  closingFile,
  inFlightFile,
  outcomeFile,
  overheadFile,
  runFile,
  sealFile,
} from "../../../src/bench/run/files.ts";
import { faultInMemory, loadMemory } from "../../../src/bench/run/memory.ts";
import { listScores } from "../../../src/bench/run/results.ts";
import "fake-indexeddb/auto";
import { benchStore as store } from "../../../src/storage/progress/bench.ts";

test("every stored file of version 1 opens", async () => {
  for (const name of ["bench-run", "bench-scores"]) {
    const sample: Record<string, { value: string }> = JSON.parse(
      readFileSync(`tests/formats/records/${name}.v1.json`, "utf8"),
    );
    await store.commit(Object.fromEntries(Object.entries(sample).map(([path, { value }]) => [path, value])));
  }
  const outcome = outcomeFile({ phase: "ingestion", persona: "morgan", interaction_id: "000001" });
  for (const file of [
    runFile,
    inFlightFile,
    outcome,
    sealFile("morgan"),
    overheadFile("ingestion"),
    closingFile("ingestion"),
  ]) {
    expect(await file.require(store)).toMatchObject({ version: 1 });
  }
  expect(Object.keys((await loadMemory(store, "morgan")).files)).toEqual(["notes.txt"]);
  expect(await listScores(store)).toMatchObject([{ passed: 20, total: 20 }]);
});

test("a damaged or later file is named, and a damaged score is left out", async () => {
  await store.commit({ [runFile.path]: '{"version":2}', "scores/5.json": "{" });
  await expect(runFile.read(store)).rejects.toThrow("run/run.json is damaged, or from a later release");
  expect((await listScores(store)).map(({ id }) => id)).not.toContain(5);
});

test("a memory that is too large, or whose names would leave its folder, is refused", () => {
  const empty = new Uint8Array();
  expect(faultInMemory({ "a/b.db": empty })).toBeUndefined();
  expect(faultInMemory({ big: new Uint8Array(16_000_001) })).toContain("16 MB");
  for (const name of ["../run.json", "/a", "a\\b"])
    expect(faultInMemory({ [name]: empty })).toContain("cannot be named");
});
