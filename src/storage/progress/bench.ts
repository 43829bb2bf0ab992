import { Collection, type Schema } from "../store/collection.ts";
import { changeRecords } from "../store/records.ts";
import { scoped } from "../store/scope.ts";
import { isText } from "../store/shape.ts";

export type Content = string | Uint8Array;

/** Every run has it. */
export const RUN_FILE = "run/run.json";

/** Not zod, because the sidebar of every page reads these. */
const only = (fits: (value: unknown) => value is Content): Schema<Content> => ({
  safeParse: (value) => (fits(value) ? { success: true, data: value } : { success: false }),
});

/** The files of the memory bench's present run, by path. */
export const benchRun = new Collection<Content>({
  name: "bench-run",
  version: 1,
  schema: only((value) => isText(value) || value instanceof Uint8Array),
});

/** The scores of finished runs, as JSON text by path. The bench checks each as it reads it. */
export const benchScores = new Collection<Content>({
  name: "bench-scores",
  version: 1,
  schema: only(isText),
  merge: (here) => here,
});

const collectionOf = (path: string) => (path.startsWith("scores/") ? benchScores : benchRun);

let heldHere = false;

/** Where Web Locks are refused, so is IndexedDB, and no other tab shares the run. */
function lockInThisThread(): (() => void) | undefined {
  if (heldHere) return undefined;
  heldHere = true;
  return () => {
    heldHere = false;
  };
}

/** The bench's `RunStore` in the browser. */
export const benchStore = {
  async read(path: string): Promise<Uint8Array | undefined> {
    const content = await collectionOf(path).get(path);
    return typeof content === "string" ? new TextEncoder().encode(content) : content;
  },

  list: (prefix: string): Promise<string[]> => collectionOf(prefix).keys(prefix),

  async commit(changes: Record<string, Content | null>): Promise<void> {
    const writes = Object.entries(changes).map(([path, content]): [string, unknown] => {
      const collection = collectionOf(path);
      return [collection.pathOf(path), content === null ? undefined : collection.wrap(content)];
    });
    await changeRecords([], () => new Map(writes));
  },

  lock(): Promise<(() => Promise<void> | void) | undefined> {
    return new Promise((resolve) => {
      const hold = (lock: Lock | null) =>
        new Promise<void>((release) => {
          const unlock = async () => {
            release();
            await released;
          };
          if (!lock) release();
          resolve(lock ? unlock : undefined);
        });
      const released: Promise<void> = Promise.resolve()
        .then(() => navigator.locks.request(scoped("bench"), { ifAvailable: true }, hold))
        .catch(() => resolve(lockInThisThread()));
    });
  },
};
