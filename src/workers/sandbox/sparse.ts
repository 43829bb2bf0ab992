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

export function withZeros(packed: Uint8Array): Uint8Array {
  const view = new DataView(packed.buffer, packed.byteOffset);
  const word = (at: number) => view.getUint32(at * WORD, true);
  const [whole, blocks] = [new Uint8Array(word(0)), word(1)];
  for (let block = 0; block < blocks; block++) {
    const [start, from] = [word(2 + block), (2 + blocks) * WORD + block * BLOCK];
    whole.set(packed.subarray(from, from + Math.min(BLOCK, whole.length - start)), start);
  }
  return whole;
}
