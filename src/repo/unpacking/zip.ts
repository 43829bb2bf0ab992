/** fflate inflates. The directory is read here because its `unzip` shows no links and checks no checksums. */
import { Inflate } from "fflate";
import type { Entry } from "./entries.ts";
import { DamagedArchive, RefusedRepository } from "./limits.ts";

const END_RECORD = 0x06054b50;
const ZIP64_LOCATOR = 0x07064b50;
const DIRECTORY_RECORD = 0x02014b50;
const IN_ZIP64_FIELD = 0xffffffff;
const STORED = 0;
const DEFLATED = 8;
/** Deflate expands at most about 1,000 times, so a file that understates its size is caught within 16 MB. */
const INFLATE_STEP = 16_384;

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});

function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (let at = 0; at < bytes.length; at++)
    crc = (CRC_TABLE[(crc ^ (bytes[at] as number)) & 255] as number) ^ (crc >>> 8);
  return ~crc >>> 0;
}

function inflate(packed: Uint8Array, size: number): Uint8Array {
  const bytes = new Uint8Array(size);
  let filled = 0;
  const inflater = new Inflate((chunk) => {
    bytes.set(chunk, filled);
    filled += chunk.length;
  });
  for (let at = 0; at < packed.length; at += INFLATE_STEP)
    inflater.push(packed.subarray(at, at + INFLATE_STEP), at + INFLATE_STEP >= packed.length);
  return bytes;
}

/** A bad offset or a bad deflate stream throws. Both mean the same to the learner. */
function orDamaged<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof RefusedRepository ? error : new DamagedArchive();
  }
}

export function zipEntries(zip: Uint8Array): Entry[] {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.byteLength);
  const u16 = (at: number) => view.getUint16(at, true);
  const u32 = (at: number) => view.getUint32(at, true);
  const u64 = (at: number) => Number(view.getBigUint64(at, true));
  const decoder = new TextDecoder();

  function findDirectory(): { start: number; count: number } {
    let end = zip.length - 22;
    while (u32(end) !== END_RECORD) if (zip.length - --end > 22 + 0xffff) throw new DamagedArchive();
    if (end < 20 || u32(end - 20) !== ZIP64_LOCATOR) return { start: u32(end + 16), count: u16(end + 10) };
    const end64 = u64(end - 12);
    return { start: u64(end64 + 48), count: u64(end64 + 32) };
  }

  /** The unpacked size, the packed size and the place of a file. Zip64 moves any of them to an extra field. */
  function measuresOf(record: number): [number, number, number] {
    let extra = record + 46 + u16(record + 28);
    const extraEnd = extra + u16(record + 30);
    while (extra + 4 <= extraEnd && u16(extra) !== 1) extra += 4 + u16(extra + 2);
    let moved = 0;
    const measure = (at: number) => (u32(at) === IN_ZIP64_FIELD ? u64(extra + 4 + 8 * moved++) : u32(at));
    return [measure(record + 24), measure(record + 20), measure(record + 42)];
  }

  function unpack(record: number): Uint8Array {
    const method = u16(record + 10);
    if (u16(record + 8) & 1)
      throw new RefusedRepository("The .zip has a password. Unpack it, and choose the folder.");
    if (method !== STORED && method !== DEFLATED)
      throw new RefusedRepository(
        "The .zip uses a rare kind of compression. Unpack it, and choose the folder.",
      );
    const [size, packedSize, place] = measuresOf(record);
    const start = place + 30 + u16(place + 26) + u16(place + 28);
    const packed = zip.subarray(start, start + packedSize);
    const bytes = method === STORED ? packed : inflate(packed, size);
    if (bytes.length !== size || crc32(bytes) !== u32(record + 16)) throw new DamagedArchive();
    return bytes;
  }

  return orDamaged(() => {
    const entries: Entry[] = [];
    const { start, count } = findDirectory();
    let packedTotal = 0;
    for (let at = start, left = count; left > 0; left--) {
      const record = at;
      if (u32(record) !== DIRECTORY_RECORD) throw new DamagedArchive();
      at += 46 + u16(record + 28) + u16(record + 30) + u16(record + 32);
      const [size, packedSize] = measuresOf(record);
      // Files that share their packed bytes would be unpacked over and over.
      packedTotal += packedSize;
      if (packedTotal > zip.length) throw new DamagedArchive();
      const path = decoder.decode(zip.subarray(record + 46, record + 46 + u16(record + 28)));
      const isLink = u32(record + 38) >>> 28 === 0xa;
      if (!isLink && !/[/\\]$/.test(path))
        entries.push({ path, size, read: () => orDamaged(() => unpack(record)) });
    }
    return entries;
  });
}
