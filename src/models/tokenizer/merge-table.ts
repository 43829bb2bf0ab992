/**
 * A byte-pair vocabulary as nothing but its merges. Tokens 0 to 255 are the bytes, and each later one joins two
 * before it. Counting needs no token's text, so this is half the size and builds no strings.
 */
import { type NumberText, readNumbers } from "./number-text.ts";

const BYTES = 256;
/** A few more than o200k has tokens. */
const SLOT_BITS = 18;
const GONE = -1;

const slotOf = (left: number, right: number) =>
  (Math.imul(left, 0x9e3779b1) ^ Math.imul(right, 0x85ebca6b)) >>> (32 - SLOT_BITS);

function insertDescending(sorted: number[], value: number): void {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] as number) > value) low = middle + 1;
    else high = middle;
  }
  sorted.splice(low, 0, value);
}

export class MergeTable {
  /** The left and the right part of each token, side by side. */
  readonly parts: Int32Array;
  /** By a hash of their parts: the last token that was added, and for each token the one before it. 0 is none. */
  readonly #last = new Int32Array(2 ** SLOT_BITS);
  readonly #before: Int32Array;

  constructor(parts: Int32Array) {
    this.parts = parts;
    this.#before = new Int32Array(parts.length / 2);
  }

  /** Reads `parts`, as `scripts/token-merges.ts` wrote them. */
  static unpack(packed: NumberText): MergeTable {
    const table = new MergeTable(readNumbers(packed));
    table.index(BYTES, table.parts.length / 2);
    return table;
  }

  /** Makes these tokens known, once their `parts` are written. */
  index(first: number, end: number): void {
    const [parts, last, before] = [this.parts, this.#last, this.#before];
    for (let token = first; token < end; token++) {
      const slot = slotOf(parts[2 * token] as number, parts[2 * token + 1] as number);
      before[token] = last[slot] as number;
      last[slot] = token;
    }
  }

  /** Joins the pair that makes the earliest token, again and again. A joined token stands at its first byte. */
  encode(bytes: Uint8Array): number[] {
    const { length } = bytes;
    const tokens = Array.from(bytes);
    const next = tokens.map((_, at) => at + 1);
    const previous = tokens.map((_, at) => at - 1);
    const mergeAt = (at: number) => this.#joining(tokens[at] ?? GONE, tokens[next[at] ?? length] ?? GONE);

    // A token and its place as one number, with the earliest last. One that is out of date is passed over.
    const queue: number[] = [];
    function offer(at: number): void {
      const merge = mergeAt(at);
      if (merge) insertDescending(queue, merge * length + at);
    }
    for (let at = length - 2; at >= 0; at--) offer(at);

    for (let offered = queue.pop(); offered !== undefined; offered = queue.pop()) {
      const [merge, at] = [Math.floor(offered / length), offered % length];
      if (mergeAt(at) !== merge) continue;
      const right = next[at] as number;
      tokens[at] = merge;
      tokens[right] = GONE;
      next[at] = next[right] as number;
      previous[next[at]] = at;
      offer(at);
      if (at > 0) offer(previous[at] as number);
    }
    return tokens.filter((token) => token !== GONE);
  }

  /** The token that joins this pair, or 0. */
  #joining(left: number, right: number): number {
    let token = this.#last[slotOf(left, right)] as number;
    while (token && (this.parts[2 * token] !== left || this.parts[2 * token + 1] !== right))
      token = this.#before[token] as number;
    return token;
  }
}
