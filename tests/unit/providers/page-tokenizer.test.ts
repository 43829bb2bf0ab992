import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import vocabulary from "gpt-tokenizer/bpeRanks/o200k_base";
import { expect, test } from "vitest";
import { packedMerges } from "../../../scripts/token-merges.ts";
import { countTokens as byLibrary } from "../../../src/models/tokenizer/count-tokens.node.ts";
import { tokenCounter } from "../../../src/models/tokenizer/counter.ts";
import { readNumbers, writeNumbers } from "../../../src/models/tokenizer/number-text.ts";

const inPage = tokenCounter(packedMerges());
const words = vocabulary.filter((token) => typeof token === "string");

test("the page counts what the library counts, in any text", () => {
  const word = fc.nat(words.length - 1).map((at) => words[at]);
  const halfCharacter = fc.constantFrom("\ud83d", "\ude00");
  const run = fc.tuple(word, fc.nat(40)).map(([text = "", times]) => text.repeat(times));
  const piece = fc.oneof(word, word, run, halfCharacter, fc.string(), fc.string({ unit: "binary" }));
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
      expect(inPage(pieces.join(""))).toBe(byLibrary(pieces.join("")));
    }),
    { seed: 1, numRuns: 2000, examples: [[[]], [["<|endoftext|>"]], [["\ufeffusing"]]] },
  );
});

test("and in prose, code and data", () => {
  for (const path of ["docs/architecture.md", "src/workers/python/harness/_llm.py", "package-lock.json"]) {
    const text = readFileSync(path, "utf8");
    expect(inPage(text), path).toBe(byLibrary(text));
  }
});

test("any token's number comes back from its text, and one too large is refused", () => {
  const all = Int32Array.from(vocabulary.keys());
  expect(readNumbers(writeNumbers(all)).every((number, at) => number === at)).toBe(true);
  expect(readNumbers(writeNumbers(all))).toHaveLength(all.length);
  expect(() => writeNumbers([2 ** 18])).toThrow("more than three digits");
});
