import { createStore, promisifyRequest, type UseStore } from "idb-keyval";
import { reportTrouble } from "./notices.ts";
import { scoped } from "./scope.ts";

let connection: UseStore | undefined;
let refused = false;
const watched = new WeakSet<IDBDatabase>();

function watchForClearing(database: IDBDatabase): void {
  if (watched.has(database)) return;
  watched.add(database);
  const letGo = () => {
    database.close();
    connection = undefined;
    reportTrouble("cleared");
  };
  database.addEventListener("close", letGo);
  database.addEventListener("versionchange", letGo);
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
  // Browsers drop idle connections, so one failure earns a new connection.
  for (let tries = 0; tries < 2 && !refused; tries++) {
    try {
      connection ??= createStore(scoped("records"), "records");
      return await connection(mode, async (store) => {
        watchForClearing(store.transaction.db);
        const committed = new Promise((resolve, reject) => {
          store.transaction.oncomplete = resolve;
          store.transaction.onabort = () => reject(store.transaction.error);
        });
        const worked = work(store).catch((error) => {
          try {
            store.transaction.abort();
          } catch {
            // The failure had ended the transaction already.
          }
          throw error;
        });
        return (await Promise.all([worked, committed]))[0];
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
