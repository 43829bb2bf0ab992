import { onNotice, reportTrouble } from "./notices.ts";
import { changeRecords, readRecords, recordPaths, recordsUnder } from "./records.ts";

/** Any zod schema fits. */
export interface Schema<T> {
  safeParse(value: unknown): { success: true; data: T } | { success: false };
}

export interface CollectionDefinition<T> {
  /** Lower case, with no slash. */
  name: string;
  /** Raise it whenever the shape changes, and add a sample under `tests/formats/`. */
  version: number;
  schema: Schema<T>;
  /** Brings a value of an earlier version to the present shape. */
  migrate?(value: unknown, fromVersion: number): unknown;
  /** Joins an imported value with the one here. Only collections in `exported.ts` need it. */
  merge?(here: T, imported: T): T;
}

export type Opened<T> =
  { state: "sound"; value: T } | { state: "absent" | "damaged" | "newer"; value?: never };

/** Versioned, checked records by key. A write gives true once on disk, and false if it is not. */
export class Collection<T> {
  readonly definition: CollectionDefinition<T>;

  constructor(definition: CollectionDefinition<T>) {
    this.definition = definition;
  }

  /** `undefined` for a record that is absent, damaged, or from a later release. */
  async get(key: string): Promise<T | undefined> {
    const [record] = await readRecords([this.pathOf(key)]);
    return this.open(record).value;
  }

  /** Sorted, and without reading any value. */
  async keys(prefix = ""): Promise<string[]> {
    return (await recordPaths(this.pathOf(prefix))).map((path) => this.keyOf(path));
  }

  /** The sound records, sorted by key. */
  async entries(prefix = ""): Promise<[string, T][]> {
    return (await recordsUnder(this.pathOf(prefix))).flatMap(([path, record]): [string, T][] => {
      const opened = this.open(record);
      return opened.state === "sound" ? [[this.keyOf(path), opened.value]] : [];
    });
  }

  set(key: string, value: T): Promise<boolean> {
    return this.update(key, () => value);
  }

  /** Atomic across tabs. `next` may be called more than once; if it returns `undefined`, nothing changes. */
  async update(key: string, next: (value: T | undefined) => T | undefined): Promise<boolean> {
    const path = this.pathOf(key);
    let newer = false;
    const saved = await changeRecords([path], ([record]) => {
      const opened = this.open(record);
      newer = opened.state === "newer";
      const value = newer ? undefined : next(opened.value);
      return new Map(value === undefined ? [] : [[path, this.wrap(value)]]);
    });
    if (newer) reportTrouble("newer");
    return saved && !newer;
  }

  /** Deletes whatever is there, whichever release wrote it. */
  delete(...keys: string[]): Promise<boolean> {
    return changeRecords([], () => new Map(keys.map((key) => [this.pathOf(key), undefined])));
  }

  /** Calls back on a change by any tab or worker, this one included. After "Start over", `keys` is null. */
  onChange(listener: (keys: string[] | null) => void): () => void {
    return onNotice((notice) => {
      if (notice.type === "erased") listener(null);
      if (notice.type !== "changed") return;
      const ours = notice.paths.filter((path) => path.startsWith(this.pathOf("")));
      if (ours.length > 0) listener(ours.map((path) => this.keyOf(path)));
    });
  }

  pathOf(key: string): string {
    return `${this.definition.name}/${key}`;
  }

  /** The record that holds `value`. */
  wrap(value: T): { version: number; value: T } {
    return { version: this.definition.version, value };
  }

  /** Checks a record from storage or from a file, and brings it up to date. */
  open(record: unknown): Opened<T> {
    if (record === undefined) return { state: "absent" };
    const { version: current, schema, migrate } = this.definition;
    const { version, value } = (record ?? {}) as { version?: unknown; value?: unknown };
    if (typeof version !== "number" || !Number.isInteger(version) || version < 1) return { state: "damaged" };
    if (version > current) return { state: "newer" };
    try {
      const parsed = schema.safeParse(version < current && migrate ? migrate(value, version) : value);
      return parsed.success ? { state: "sound", value: parsed.data } : { state: "damaged" };
    } catch {
      // A migration met a shape that its version never had.
      return { state: "damaged" };
    }
  }

  private keyOf(path: string): string {
    return path.slice(this.definition.name.length + 1);
  }
}
