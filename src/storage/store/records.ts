/** Unchecked records by path: in IndexedDB where the browser allows, otherwise in this thread's memory. */
import { isOutOfSpace, listPaths, readRecord, transact } from "./database.ts";
import { announce, onNotice, reportRoom, reportTrouble } from "./notices.ts";

/** What to store, by path. `undefined` deletes. */
export type Writes = Map<string, unknown>;

const RETRY_MS = 10_000;

const unsaved: Writes = new Map();
let lastRetry = 0;
let turn: Promise<unknown> = Promise.resolve();

onNotice((notice, fromElsewhere) => {
  if (notice.type === "erased") unsaved.clear();
  if (notice.type === "changed" && notice.saved && fromElsewhere)
    for (const path of notice.paths) unsaved.delete(path);
});

/** One operation at a time, so that memory keeps the same order as the database would. */
function inTurn<T>(operation: () => Promise<T>): Promise<T> {
  const result = turn.then(operation);
  turn = result.catch(() => {});
  return result;
}

function readAll(store: IDBObjectStore | undefined, paths: string[]): Promise<unknown[]> {
  return Promise.all(
    paths.map((path) =>
      unsaved.has(path) ? structuredClone(unsaved.get(path)) : store && readRecord(store, path),
    ),
  );
}

function writeAll(store: IDBObjectStore, writes: Iterable<[string, unknown]>): true {
  for (const [path, record] of writes) record === undefined ? store.delete(path) : store.put(record, path);
  return true;
}

async function unlessFull<T>(transaction: Promise<T>): Promise<T | undefined> {
  try {
    return await transaction;
  } catch (error) {
    if (!isOutOfSpace(error)) throw error;
    reportTrouble("full");
    return undefined;
  }
}

/** `work` gets no store when the browser refuses one. */
async function reading<T>(work: (store: IDBObjectStore | undefined) => Promise<T[]>): Promise<T[]> {
  return (await unlessFull(transact("readonly", work))) ?? work(undefined);
}

const read = (paths: string[]) => reading((store) => readAll(store, paths));

/** One at a time: a large record that still does not fit must not hold back the small ones. */
async function saveWhatWaited(): Promise<void> {
  if (Date.now() - lastRetry > RETRY_MS && unsaved.size > 0) {
    lastRetry = Date.now();
    for (const write of [...unsaved]) {
      if (await unlessFull(transact("readwrite", async (store) => writeAll(store, [write]))))
        unsaved.delete(write[0]);
    }
  }
  if (unsaved.size === 0) reportRoom();
}

export function readRecords(paths: string[]): Promise<unknown[]> {
  return inTurn(() => read(paths));
}

async function pathsUnder(store: IDBObjectStore | undefined, prefix: string): Promise<string[]> {
  const paths = new Set(store && (await listPaths(store, prefix)));
  for (const [path, record] of unsaved) {
    if (record === undefined) paths.delete(path);
    else if (path.startsWith(prefix)) paths.add(path);
  }
  return [...paths].sort();
}

export function recordPaths(prefix: string): Promise<string[]> {
  return inTurn(() => reading((store) => pathsUnder(store, prefix)));
}

/** By path, as they all stood at one moment, whatever another tab is writing. */
export function recordsUnder(prefix: string): Promise<[string, unknown][]> {
  return inTurn(() =>
    reading(async (store) => {
      const paths = await pathsUnder(store, prefix);
      const records = await readAll(store, paths);
      return paths.map((path, index): [string, unknown] => [path, records[index]]);
    }),
  );
}

/**
 * Reads `paths` and stores what `decide` makes of them, all or nothing, with no other tab in between.
 * `decide` may be called more than once. Gives false when the writes are held in memory only.
 */
export function changeRecords(paths: string[], decide: (records: unknown[]) => Writes): Promise<boolean> {
  return inTurn(async () => {
    let writes: Writes | undefined;
    const saved = await unlessFull(
      transact("readwrite", async (store) => {
        const records = await readAll(store, paths);
        try {
          writes = decide(records);
        } catch {
          // The caller's fault, not the database's. It is thrown again below.
          return false;
        }
        return writeAll(store, writes);
      }),
    );
    if (!saved || !writes) writes = decide(await read(paths));
    for (const [path, record] of writes)
      saved ? unsaved.delete(path) : unsaved.set(path, structuredClone(record));
    if (writes.size > 0) announce({ type: "changed", paths: [...writes.keys()], saved: !!saved });
    if (saved) await saveWhatWaited();
    return !!saved;
  });
}

/** All but the `kept` paths. */
export function eraseRecords(kept: string[]): Promise<void> {
  return inTurn(async () => {
    const erased = await transact("readwrite", async (store) => {
      const records = await readAll(store, kept);
      store.clear();
      return writeAll(
        store,
        kept.map((path, index) => [path, records[index]]),
      );
    });
    announce({ type: "erased" });
    if (erased) reportTrouble(null);
  });
}
