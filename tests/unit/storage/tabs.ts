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
    ...(await import("../../../src/storage/progress/attempts.ts")),
    ...(await import("../../../src/storage/progress/bench.ts")),
    ...(await import("../../../src/storage/progress/best-scores.ts")),
    ...(await import("../../../src/storage/store/collection.ts")),
    ...(await import("../../../src/storage/drafts/drafts.ts")),
    ...(await import("../../../src/storage/transfer/export-progress.ts")),
    ...(await import("../../../src/storage/progress/help-seen.ts")),
    ...(await import("../../../src/storage/transfer/import-progress.ts")),
    ...(await import("../../../src/storage/progress/lesson-progress.ts")),
    ...(await import("../../../src/storage/store/notices.ts")),
    ...(await import("../../../src/storage/drafts/open-draft.ts")),
    ...(await import("../../../src/storage/transfer/progress-file.ts")),
    ...(await import("../../../src/storage/store/records.ts")),
    ...(await import("../../../src/storage/progress/rehearsals.ts")),
    ...(await import("../../../src/storage/progress/route-choice.ts")),
    ...(await import("../../../src/storage/start-over.ts")),
    ...(await import("../../../src/storage/progress/traces.ts")),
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
