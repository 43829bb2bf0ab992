import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

export interface Random {
  /** In [0, 1). */
  float(): number;
  /** Both ends included. */
  int(low: number, high: number): number;
  pick<T>(items: readonly T[]): T;
  shuffled<T>(items: readonly T[]): T[];
}

/** FNV-1a. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> 0;
}

/** The same parts always give the same draws. */
export function seeded(...parts: unknown[]): Random {
  const generator = xoroshiro128plus(hashText(JSON.stringify(parts)) | 0);
  // The first outputs of close seeds are close too.
  for (let skipped = 0; skipped < 8; skipped++) generator.next();
  const float = () => uniformFloat64(generator);
  const int = (low: number, high: number) => low + Math.floor(float() * (high - low + 1));
  return {
    float,
    int,
    pick<T>(items: readonly T[]): T {
      if (items.length === 0) throw new RangeError("Nothing to pick from.");
      return items[int(0, items.length - 1)] as T;
    },
    shuffled: (items) =>
      items
        .map((item) => ({ item, rank: float() }))
        .sort((a, b) => a.rank - b.rank)
        .map(({ item }) => item),
  };
}
