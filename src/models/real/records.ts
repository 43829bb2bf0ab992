/** Where the reply cache and the day's spending are kept: IndexedDB in the page, files in Node. */
export interface Records {
  /** Whatever was stored, by any release: check it before use. */
  get(name: string): Promise<unknown>;
  /** No other tab or process writes between the read and the write. */
  update(name: string, change: (old: unknown) => unknown): Promise<void>;
}
