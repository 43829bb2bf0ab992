/** Where the reply cache and the day's spending are kept: IndexedDB in the page, files in Node. */
export interface Records {
  /** Whatever was stored, by any release: check it before use. */
  get(name: string): Promise<unknown>;
  /** No other tab or process writes between the read and the write. */
  update(name: string, change: (old: unknown) => unknown): Promise<void>;
}

export function recordsInMemory(): Records {
  const records = new Map<string, unknown>();
  return {
    get: async (name) => records.get(name),
    update: async (name, change) => void records.set(name, change(records.get(name))),
  };
}

/** When storage is refused or full, the cache and the cap still hold for as long as the program runs. */
export function orInMemory(stored: Records): Records {
  const memory = recordsInMemory();
  const get = async (name: string) => (await memory.get(name)) ?? stored.get(name).catch(() => undefined);
  return {
    get,
    async update(name, change) {
      try {
        if ((await memory.get(name)) === undefined) return await stored.update(name, change);
      } catch {}
      const last = await get(name);
      await memory.update(name, (old) => change(old ?? last));
    },
  };
}
