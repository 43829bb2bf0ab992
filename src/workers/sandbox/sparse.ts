/**
 * Most of a snapshot is zeros. Without them it is quicker to store, check and hand over.
 * The packed form: the whole length, the number of blocks that are kept, where each starts, and then the blocks.
 */
const BLOCK = 4096;
const WORD = Uint32Array.BYTES_PER_ELEMENT;

export function withoutZeros(whole: Uint8Array): Uint8Array {
  const starts: number[] = [];
  const view = new DataView(whole.buffer, whole.byteOffset);
  for (let at = 0; at < whole.length; ) {
    if (at + WORD <= whole.length && view.getInt32(at) === 0) at += WORD;
    else if (whole[at] === 0) at++;
    else {
      starts.push(at);
      at += BLOCK;
    }
  }
  const header = new Uint8Array(new Uint32Array([whole.length, starts.length, ...starts]).buffer);
  const packed = new Uint8Array(header.length + starts.length * BLOCK);
  packed.set(header);
  for (const [block, start] of starts.entries())
    packed.set(whole.subarray(start, start + BLOCK), header.length + block * BLOCK);
  return packed;
}

const wordOf = (packed: Uint8Array, at: number) =>
  new DataView(packed.buffer, packed.byteOffset).getUint32(at * WORD, true);

export const wholeLength = (packed: Uint8Array): number => wordOf(packed, 0);

/** Overwrites all of `target` with the stretch of the whole that begins at `from`. */
export function unpackInto(target: Uint8Array, packed: Uint8Array, from: number): void {
  const blocks = wordOf(packed, 1);
  let filled = 0;
  for (let block = 0; block < blocks; block++) {
    const start = wordOf(packed, 2 + block) - from;
    const [first, end] = [Math.max(start, 0), Math.min(start + BLOCK, target.length)];
    if (first >= end) continue;
    const source = (2 + blocks) * WORD + block * BLOCK - start;
    target.fill(0, filled, first).set(packed.subarray(source + first, source + end), first);
    filled = end;
  }
  target.fill(0, filled);
}
