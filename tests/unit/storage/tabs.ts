import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { vi } from "vitest";
import type { Score } from "../../../src/engine/score.ts";

let copies = 0;

/** An empty browser profile. Each has its own base path, so that earlier tests' tabs hear nothing of it. */
export function newProfile(): void {
  vi.restoreAllMocks();
  vi.stubGlobal("indexedDB", new IDBFactory());
  vi.stubEnv("BASE_URL", `/copy-${process.pid}-${++copies}/`);
}

/** The storage modules with memory of their own, as a new tab has them. */
export async function openTab() {
  vi.resetModules();
  return {
    ...(await import("../../../src/storage/attempts.ts")),
    ...(await import("../../../src/storage/bench.ts")),
    ...(await import("../../../src/storage/best-scores.ts")),
    ...(await import("../../../src/storage/collection.ts")),
    ...(await import("../../../src/storage/drafts.ts")),
    ...(await import("../../../src/storage/export-progress.ts")),
    ...(await import("../../../src/storage/help-seen.ts")),
    ...(await import("../../../src/storage/import-progress.ts")),
    ...(await import("../../../src/storage/lesson-progress.ts")),
    ...(await import("../../../src/storage/notices.ts")),
    ...(await import("../../../src/storage/open-draft.ts")),
    ...(await import("../../../src/storage/progress-file.ts")),
    ...(await import("../../../src/storage/records.ts")),
    ...(await import("../../../src/storage/rehearsals.ts")),
    ...(await import("../../../src/storage/route-choice.ts")),
    ...(await import("../../../src/storage/start-over.ts")),
    ...(await import("../../../src/storage/traces.ts")),
  };
}

export type Tab = Awaited<ReturnType<typeof openTab>>;

export function plant(tab: Tab, path: string, record: unknown) {
  return tab.changeRecords([], () => new Map([[path, record]]));
}

export async function everything(tab: Tab): Promise<Record<string, unknown>> {
  const paths = await tab.recordPaths("");
  const records = await tab.readRecords(paths);
  return Object.fromEntries(paths.map((path, index) => [path, records[index]]));
}

/** Makes writes fail as they do on a full disk, for as long as `isFull` says. */
export function fillDisk(isFull: (path: string) => boolean = () => true): void {
  const { put } = IDBObjectStore.prototype;
  vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (this: IDBObjectStore, value, path) {
    if (isFull(String(path))) throw new DOMException("No space", "QuotaExceededError");
    return put.call(this, value, path);
  });
}

export function score(fields: Partial<Score> = {}): Score {
  return {
    problem: "01",
    model: "practice",
    repository: "practice",
    seed: 1,
    hidden: true,
    passed: 18,
    total: 20,
    needed: 18,
    solved: true,
    failures: {},
    skipped: 0,
    steps: 40,
    tokens: 9000,
    ...fields,
  };
}
