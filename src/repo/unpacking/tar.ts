import { createTarDecoder, type ParsedTarEntry } from "modern-tar";
import { type Entry, isBinary, START_BYTES } from "./entries.ts";
import {
  checkFileCount,
  DamagedArchive,
  MAX_ARCHIVE_BYTES,
  MAX_BYTES,
  RefusedRepository,
  tooLargeArchive,
  tooMuchText,
} from "./limits.ts";
import { keptPath } from "./paths.ts";

/** Stands in for a binary, whose bytes are not kept. */
const BINARY = Uint8Array.of(0);

/** A tar has no signature, but each header holds the sum of its own bytes. */
export function startsAsTar(head: Uint8Array): boolean {
  const sum = head
    .subarray(0, 512)
    .reduce((total, byte, at) => total + (at >= 148 && at < 156 ? 32 : byte), 0);
  return sum === Number.parseInt(new TextDecoder().decode(head.subarray(148, 156)), 8);
}

/** Safari cannot iterate over a stream. */
async function* chunksOf<T>(stream: ReadableStream<T>): AsyncGenerator<T> {
  const reader = stream.getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    await reader.cancel().catch(() => {});
  }
}

/** Cancelling a body would be quicker, but modern-tar then starves the body that follows it. */
const pass = (body: ReadableStream<Uint8Array>) => body.pipeTo(new WritableStream());

/** Nothing if it is text that is larger than `room`. */
async function contentsOf({ header, body }: ParsedTarEntry, room: number): Promise<Uint8Array | undefined> {
  const fits = header.size <= room;
  const bytes = new Uint8Array(fits ? header.size : 0);
  let [seen, binary] = [0, false];
  for await (const chunk of chunksOf(body)) {
    binary ||= isBinary(chunk);
    if (binary) continue;
    if (fits) bytes.set(chunk, seen);
    seen += chunk.length;
    if (!fits && seen >= START_BYTES) break;
  }
  if (binary) return BINARY;
  return fits ? bytes : undefined;
}

async function readMembers(members: ReadableStream<ParsedTarEntry>): Promise<Entry[]> {
  const entries: Entry[] = [];
  let [unpacked, text] = [0, 0];
  for await (const member of chunksOf(members)) {
    const { name: path, size, type } = member.header;
    unpacked += size;
    if (unpacked > MAX_ARCHIVE_BYTES) throw tooLargeArchive([...entries, { path, size }]);
    if (type !== "file" || !keptPath(path)) {
      await pass(member.body);
      continue;
    }
    const bytes = await contentsOf(member, MAX_BYTES - text);
    if (!bytes) throw tooMuchText([...entries.filter(({ start }) => start() !== BINARY), { path, size }]);
    if (bytes !== BINARY) text += size;
    entries.push({ path, size, read: () => bytes, start: () => bytes });
    checkFileCount(entries);
  }
  return entries;
}

/** Refuses what is no tar, and a stream that goes on without end between or after its files. */
function guard(): TransformStream<Uint8Array, Uint8Array> {
  let passed = 0;
  return new TransformStream({
    transform(chunk, output) {
      if (passed === 0 && chunk.length >= 512 && chunk[0] !== 0 && !startsAsTar(chunk))
        throw new RefusedRepository("It is a .gz file with no tar archive inside. Choose a .tar.gz.");
      passed += chunk.length;
      if (passed > MAX_ARCHIVE_BYTES) throw tooLargeArchive([]);
      output.enqueue(chunk);
    },
  });
}

/** The regular files of a tar stream. Stops reading as soon as a limit is passed. */
export function tarEntries(stream: ReadableStream<Uint8Array>): Promise<Entry[]> {
  return readMembers(stream.pipeThrough(guard()).pipeThrough(createTarDecoder({ strict: true }))).catch(
    (error: unknown) => Promise.reject(error instanceof RefusedRepository ? error : new DamagedArchive()),
  );
}
