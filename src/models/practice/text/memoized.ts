import { LRUCache } from "lru-cache";

/** A conversation is sent again at every step, so most of it has been read before. Never change a result. */
export function memoized<Args extends unknown[], Result>(compute: (...args: Args) => Result) {
  const known = new LRUCache<string, [Result]>({
    max: 5000,
    maxSize: 1_000_000,
    sizeCalculation: (_result, key) => key.length,
  });
  return (...args: Args): Result => {
    const key = JSON.stringify(args);
    const entry = known.get(key) ?? [compute(...args)];
    known.set(key, entry);
    return entry[0];
  };
}
