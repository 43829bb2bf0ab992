import type { Entry } from "./entries.ts";
import { DamagedArchive } from "./limits.ts";
import { tarEntries } from "./tar.ts";

/** A decompressor expands all that it is handed at once, so it is handed little. */
const STEP = 16_384;
const TAPE_BLOCK = 10_240;

function gunzip(gzip: Blob): ReadableStream<Uint8Array> {
  const inSteps = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
    transform(chunk, output) {
      for (let at = 0; at < chunk.length; at += STEP) output.enqueue(chunk.subarray(at, at + STEP));
    },
  });
  return gzip.stream().pipeThrough(inSteps).pipeThrough(new DecompressionStream("gzip"));
}

/**
 * Where the gzip data may end. Writing to a pipe, macOS's tar pads it with zeros, which DecompressionStream
 * refuses. The data itself ends in its length, of which up to two bytes are zeros too.
 */
async function possibleEnds(gzip: Blob): Promise<number[]> {
  const tail = new Uint8Array(await gzip.slice(Math.max(0, gzip.size - 2 * TAPE_BLOCK)).arrayBuffer());
  const zeros = tail.length - 1 - tail.findLastIndex((byte) => byte !== 0);
  return [2, 1, 0].filter((own) => own <= zeros).map((own) => gzip.size - zeros + own);
}

export async function gzippedTarEntries(gzip: Blob): Promise<Entry[]> {
  for (const end of await possibleEnds(gzip)) {
    try {
      return await tarEntries(gunzip(gzip.slice(0, end)));
    } catch (error) {
      if (!(error instanceof DamagedArchive)) throw error;
    }
  }
  throw new DamagedArchive();
}
