import { createStore, promisifyRequest, type UseStore } from "idb-keyval";
import { reportTrouble } from "./notices.ts";
import { scoped } from "./scope.ts";

const TRIES = 3;
const RETRY_MS = 200;

let connection: UseStore | undefined;
let refused = false;
const watched = new WeakSet<IDBDatabase>();
let everOpened = false;

function watchForClearing(database: IDBDatabase): void {
  if (watched.has(database)) return;
  watched.add(database);
  everOpened = true;
  const letGo = () => {
    database.close();
    connection = undefined;
    reportTrouble("cleared");
  };
  database.addEventListener("close", letGo);
  database.addEventListener("versionchange", letGo);
}

/** When Chromium closes a connection by force, a transaction in flight gets no event of its own. */
function committed(transaction: IDBTransaction): Promise<unknown> {
  const over = new AbortController();
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
    transaction.db.addEventListener("close", reject, { signal: over.signal });
  }).finally(() => over.abort());
}

export function isOutOfSpace(error: unknown): boolean {
  return error instanceof DOMException && error.name === "QuotaExceededError";
}

/**
 * Runs `work` in one transaction and waits for it to commit. Gives `undefined` when the browser refuses
 * IndexedDB, and rejects when it is full or a value cannot be stored.
 */
export async function transact<T>(
  mode: IDBTransactionMode,
  work: (store: IDBObjectStore) => Promise<T>,
): Promise<T | undefined> {
  // Browsers drop idle connections, and open none while they clear a site, so a failure earns a new one.
  for (let tries = 0; tries < TRIES && !refused; tries++) {
    if (tries > 0 && everOpened) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    try {
      connection ??= createStore(scoped("records"), "records");
      return await connection(mode, async (store) => {
        watchForClearing(store.transaction.db);
        const ended = committed(store.transaction);
        const worked = work(store).catch((error) => {
          try {
            store.transaction.abort();
          } catch {
            // The failure had ended the transaction already.
          }
          throw error;
        });
        return (await Promise.all([worked, ended]))[0];
      });
    } catch (error) {
      if (isOutOfSpace(error) || (error as Error | null)?.name === "DataCloneError") throw error;
      connection = undefined;
    }
  }
  // For good: what is written from here on never saw the stored records, so it must not replace them.
  refused = true;
  reportTrouble("refused");
  return undefined;
}

/** A record that the browser cannot read back counts as absent, and spares the rest of the transaction. */
export function readRecord(store: IDBObjectStore, path: string): Promise<unknown> {
  const request = store.get(path);
  request.addEventListener("error", (event) => event.preventDefault());
  return promisifyRequest(request).catch(() => undefined);
}

export function listPaths(store: IDBObjectStore, prefix: string): Promise<string[]> {
  return promisifyRequest(store.getAllKeys(IDBKeyRange.bound(prefix, `${prefix}\uffff`))) as Promise<
    string[]
  >;
}
