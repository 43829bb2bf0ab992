/**
 * A byte-pair vocabulary as nothing but its merges. Tokens 0 to 255 are the bytes, and each later one joins two
 * before it. Counting needs no token's text, so this is half the size and builds no strings.
 */
import { type NumberText, readNumbers } from "./number-text.ts";

const BYTES = 256;
/** Under half full with o200k. */
const SLOT_BITS = 19;
const GONE = -1;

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
  /** Tokens by a hash of their parts. 0 is a free slot. */
  readonly #slots = new Int32Array(2 ** SLOT_BITS);

  constructor(tokens: number) {
    this.parts = new Int32Array(2 * tokens);
  }

  /** Reads `parts`, as `scripts/token-merges.ts` wrote them. */
  static unpack(packed: NumberText): MergeTable {
    const parts = readNumbers(packed);
    const table = new MergeTable(parts.length / 2);
    for (let token = BYTES; token < parts.length / 2; token++)
      table.add(token, parts[2 * token] as number, parts[2 * token + 1] as number);
    return table;
  }

  add(token: number, left: number, right: number): void {
    this.parts[2 * token] = left;
    this.parts[2 * token + 1] = right;
    this.#slots[this.#slotOf(left, right)] = token;
  }

  /** Joins the pair that makes the earliest token, again and again. A joined token stands at its first byte. */
  encode(bytes: Uint8Array): number[] {
    const { length } = bytes;
    const tokens = Array.from(bytes);
    const next = tokens.map((_, at) => at + 1);
    const previous = tokens.map((_, at) => at - 1);
    const mergeAt = (at: number) =>
      this.#slots[this.#slotOf(tokens[at] ?? GONE, tokens[next[at] ?? length] ?? GONE)] ?? 0;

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

  /** The slot that holds this pair, or the free one where it belongs. */
  #slotOf(left: number, right: number): number {
    let slot = (Math.imul(left, 0x9e3779b1) ^ Math.imul(right, 0x85ebca6b)) >>> (32 - SLOT_BITS);
    for (;;) {
      const token = this.#slots[slot];
      if (!token || (this.parts[2 * token] === left && this.parts[2 * token + 1] === right)) return slot;
      slot = (slot + 1) & (this.#slots.length - 1);
    }
  }
}
