/** Turns the tokenizer library's vocabulary into the merges that the page counts with. */
import { deflateRawSync } from "node:zlib";
import vocabulary from "gpt-tokenizer/bpeRanks/o200k_base";
import { MergeTable, SHIFTS } from "../src/models/tokenizer/merge-table.ts";

const MODULE = "virtual:token-merges";

export function packedMerges(): string {
  const table = new MergeTable(vocabulary.length);
  vocabulary.forEach((content, token) => {
    const bytes = Buffer.from(content as string);
    if (bytes.length === 1) return;
    // The merges before a token leave exactly the two parts that it joins.
    const [left, right, ...more] = table.encode(bytes);
    if (left === undefined || right === undefined || more.length > 0)
      throw new Error(`Token ${token} is not a merge of two earlier ones.`);
    table.add(token, left, right);
  });
  const planes = SHIFTS.map((shift) => new Uint8Array(table.parts.map((part) => part >> shift)));
  return deflateRawSync(Buffer.concat(planes)).toString("base64");
}

/** For Vite. */
export const tokenMerges = {
  name: "token-merges",
  resolveId: (id: string) => (id === MODULE ? `\0${MODULE}` : undefined),
  load: (id: string) => (id === `\0${MODULE}` ? `export default "${packedMerges()}";` : undefined),
};
