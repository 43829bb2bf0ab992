import type { Random } from "../../basics/seeded.ts";

/** Fills a template: `{name}` from `values`, `{a|b}` with one of them, `{3-9}` with a number. */
export function fill(template: string, random: Random, values: Record<string, string> = {}): string {
  return template.replace(/\{([^{}]*)\}/g, (_whole, inside: string) => {
    if (inside.includes("|")) return random.pick(inside.split("|"));
    const range = /^(\d+)-(\d+)$/.exec(inside);
    if (range) return String(random.int(Number(range[1]), Number(range[2])));
    const value = values[inside];
    if (value === undefined) throw new Error(`Nothing to put for {${inside}} in: ${template}`);
    return value;
  });
}

/** Capitalises each sentence that starts with a plain word, and so never an address. */
export function sentenceCase(text: string): string {
  return text.replace(/(?<=^|[.!?] )[a-z](?=[a-z']*[ ,:])/g, (letter) => letter.toUpperCase());
}

/** Deals every item once before it deals any again. */
export function deck<T>(items: readonly T[], random: Random): () => T {
  let left: T[] = [];
  return () => {
    if (left.length === 0) left = random.shuffled(items);
    return left.pop() as T;
  };
}
