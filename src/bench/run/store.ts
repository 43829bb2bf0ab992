/** By path. `null` deletes. */
export type Changes = Record<string, string | Uint8Array | null>;

/** Where a run is kept: a folder for the command line, IndexedDB for the page. */
export interface RunStore {
  read(path: string): Promise<Uint8Array | undefined>;
  /** The paths under a prefix that ends in a slash, sorted. */
  list(prefix: string): Promise<string[]>;
  /** All or nothing, even if the process is killed. Only while the lock is held. */
  commit(changes: Changes): Promise<void>;
  /** Gives the way to unlock, or nothing if another runner has the lock. A dead runner holds none. */
  lock(): Promise<(() => Promise<void> | void) | undefined>;
}
