import {
  BlobReader,
  ERR_ENCRYPTED,
  ERR_UNSUPPORTED_COMPRESSION,
  ERR_UNSUPPORTED_ENCRYPTION,
  type FileEntry,
  ZipReader,
} from "@zip.js/zip.js/lib/zip-core-native.js";
import { type Entry, START_BYTES } from "./entries.ts";
import {
  DamagedArchive,
  MAX_ARCHIVE_BYTES,
  RefusedRepository,
  tooLargeArchive,
  totalSize,
} from "./limits.ts";
import { keptPath } from "./paths.ts";

const CAUSES = new Map([
  [ERR_ENCRYPTED, "has a password"],
  [ERR_UNSUPPORTED_ENCRYPTION, "has a password"],
  [ERR_UNSUPPORTED_COMPRESSION, "uses a rare kind of compression"],
]);

function refuse(error: Error): never {
  const cause = CAUSES.get(error.message);
  throw cause
    ? new RefusedRepository(`The .zip ${cause}. Unpack it, and choose the folder.`)
    : new DamagedArchive();
}

async function startOf(file: FileEntry): Promise<Uint8Array> {
  const start = new Uint8Array(Math.min(START_BYTES, file.uncompressedSize));
  let filled = 0;
  const sink = new WritableStream<Uint8Array>({
    write(chunk, stream) {
      start.set(chunk.subarray(0, start.length - filled), filled);
      filled += chunk.length;
      if (filled >= start.length) stream.error();
    },
  });
  await file.getData(sink).catch((error) => filled >= start.length || refuse(error));
  return start;
}

/** A name that is not UTF-8 is read as code page 437, as the format says. That keeps any two names apart. */
export async function zipEntries(zip: Blob): Promise<Entry[]> {
  const reader = new ZipReader(new BlobReader(zip), { useWebWorkers: false, checkCrc32: true });
  // A path that leaves the root is skipped, and is no reason to refuse the rest.
  const members = await reader.getEntries({ filenameValidation: "tolerant" }).catch(refuse);
  const files = members.filter(
    (member): member is FileEntry =>
      !member.directory && !member.symlink && !member.filename.endsWith("\\") && !!keptPath(member.filename),
  );
  // Files that share their packed bytes would be unpacked over and over.
  if (files.reduce((sum, file) => sum + file.compressedSize, 0) > zip.size) throw new DamagedArchive();

  const entries = files.map((file) => ({
    path: file.filename,
    size: file.uncompressedSize,
    read: async () => new Uint8Array(await file.arrayBuffer().catch(refuse)),
    start: () => startOf(file),
  }));
  if (totalSize(entries) > MAX_ARCHIVE_BYTES) throw tooLargeArchive(entries);
  return entries;
}
