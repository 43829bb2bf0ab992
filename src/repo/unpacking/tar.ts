/** Tar is read here because it must be read as it is unzipped, with its paths exactly as they were stored. */
import { type Entry, keptPath } from "./entries.ts";
import { checkBytes, checkFileCount, DamagedArchive, RefusedRepository } from "./limits.ts";

const BLOCK = 512;
/** Room for the headers and padding around files that are themselves within the limit. */
const HEADER_ALLOWANCE = 60_000_000;
const MAX_EXTENDED_HEADER = 1_000_000;

const decoder = new TextDecoder();

function field(bytes: Uint8Array, start: number, length: number): string {
  return decoder.decode(bytes.subarray(start, start + length)).split("\0", 1)[0] as string;
}

export function isTarHeader(header: Uint8Array): boolean {
  const sum = header
    .subarray(0, BLOCK)
    .reduce((total, byte, at) => total + (at >= 148 && at < 156 ? 32 : byte), 0);
  return header.length >= BLOCK && sum === Number.parseInt(field(header, 148, 8), 8);
}

function sizeIn(header: Uint8Array): number {
  // The top bit marks a size of 8 GB or more.
  const size = (header[124] as number) & 0x80 ? Infinity : Number.parseInt(field(header, 124, 12) || "0", 8);
  if (!(size >= 0)) throw new DamagedArchive();
  return size;
}

function pathIn(header: Uint8Array): string {
  const prefix = field(header, 257, 6) === "ustar" ? field(header, 345, 155) : "";
  return (prefix && `${prefix}/`) + field(header, 0, 100);
}

/** Takes exact numbers of bytes from a stream. Fewer come back only at its end. */
function byteTaker(reader: ReadableStreamDefaultReader<Uint8Array>) {
  let pending: Uint8Array = new Uint8Array();
  let total = 0;
  return async (length: number): Promise<Uint8Array> => {
    const taken = new Uint8Array(length);
    let filled = 0;
    while (filled < length) {
      if (pending.length === 0) {
        const { value } = await reader.read().catch(() => Promise.reject(new DamagedArchive()));
        if (!value) break;
        pending = value;
        total += value.length;
        checkBytes(total, HEADER_ALLOWANCE);
      }
      const part = pending.subarray(0, length - filled);
      taken.set(part, filled);
      filled += part.length;
      pending = pending.subarray(part.length);
    }
    return taken.subarray(0, filled);
  };
}

async function readMembers(take: ReturnType<typeof byteTaker>): Promise<Entry[]> {
  const entries: Entry[] = [];
  let bytes = 0;
  let longPath: string | undefined;
  for (let first = true; ; first = false) {
    const header = await take(BLOCK);
    if (header.length === BLOCK && header.every((byte) => byte === 0)) return entries;
    if (!isTarHeader(header))
      throw first
        ? new RefusedRepository("It is a .gz file with no tar archive inside. Choose a .tar.gz.")
        : new DamagedArchive();

    const type = field(header, 156, 1) || "0";
    const size = sizeIn(header);
    const describesNext = "xgLK".includes(type);
    if (describesNext && size > MAX_EXTENDED_HEADER) throw new DamagedArchive();
    // Skipped files count too: there is no way past one but to unpack it.
    if (!describesNext) bytes += size;
    checkBytes(bytes);
    const padded = Math.ceil(size / BLOCK) * BLOCK;
    const body = await take(padded);
    if (body.length < padded) throw new DamagedArchive();

    if (type === "L") longPath = field(body, 0, size);
    if (type === "x") longPath = /^\d+ path=(.*)$/m.exec(decoder.decode(body))?.[1];
    if (describesNext) continue;
    const path = longPath ?? pathIn(header);
    longPath = undefined;
    if ("07".includes(type) && keptPath(path))
      entries.push({ path, size, read: () => body.subarray(0, size) });
    checkFileCount(entries.length);
  }
}

/** The regular files of a tar stream. Stops reading as soon as a limit is passed. */
export async function tarEntries(stream: ReadableStream<Uint8Array>): Promise<Entry[]> {
  const reader = stream.getReader();
  const take = byteTaker(reader);
  try {
    const entries = await readMembers(take);
    // Gzip's checksum comes last, and is checked only if it is reached.
    while ((await take(128 * BLOCK)).length > 0);
    return entries;
  } finally {
    await reader.cancel().catch(() => {});
  }
}
