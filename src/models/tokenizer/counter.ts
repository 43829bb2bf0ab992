import { O200K_TOKEN_SPLIT_REGEX } from "gpt-tokenizer/encodingParams/constants";
import { MergeTable } from "./merge-table.ts";
import type { NumberText } from "./number-text.ts";

const MAX_KNOWN_WORDS = 50_000;

/** Counts o200k tokens, given its packed merges. */
export function tokenCounter(packed: NumberText): (text: string) => number {
  const table = MergeTable.unpack(packed);
  const encoder = new TextEncoder();
  const known = new Map<string, number>();

  function countWord(word: string): number {
    if (known.size === MAX_KNOWN_WORDS) known.clear();
    const count = table.encode(encoder.encode(word)).length;
    known.set(word, count);
    return count;
  }

  return (text) => {
    let count = 0;
    for (const word of text.match(O200K_TOKEN_SPLIT_REGEX) ?? []) count += known.get(word) ?? countWord(word);
    return count;
  };
}
