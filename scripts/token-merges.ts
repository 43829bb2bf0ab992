/** Turns the tokenizer library's vocabulary into the merges that the page counts with. */
import vocabulary from "gpt-tokenizer/bpeRanks/o200k_base";
import { MergeTable } from "../src/models/tokenizer/merge-table.ts";
import { type NumberText, writeNumbers } from "../src/models/tokenizer/number-text.ts";

const MODULE = "virtual:token-merges";

export function packedMerges(): NumberText {
  const table = new MergeTable(new Int32Array(2 * vocabulary.length));
  vocabulary.forEach((content, token) => {
    const bytes = Buffer.from(content as string);
    if (bytes.length === 1) return;
    // The merges before a token leave exactly the two parts that it joins.
    const [left, right, ...more] = table.encode(bytes);
    if (left === undefined || right === undefined || more.length > 0)
      throw new Error(`Token ${token} is not a merge of two earlier ones.`);
    table.parts.set([left, right], 2 * token);
    table.index(token, token + 1);
  });
  return writeNumbers(table.parts);
}

/** For Vite. */
export const tokenMerges = {
  name: "token-merges",
  resolveId: (id: string) => (id === MODULE ? `\0${MODULE}` : undefined),
  load: (id: string) =>
    id === `\0${MODULE}` ? `export default ${JSON.stringify(packedMerges())};` : undefined,
};
