import type { Files } from "../repository.ts";
import {
  checkFileCount,
  MAX_BYTES,
  RefusedRepository,
  type Sized,
  tooMuchText,
  totalSize,
} from "./limits.ts";
import { commonFolder, keptPath, projectRoot, virtualenvTest } from "./paths.ts";

/** One regular file of an archive or a folder, not yet read. */
export interface Entry extends Sized {
  read(): Uint8Array | Promise<Uint8Array>;
  /** Its first `START_BYTES` or so, without the cost of the rest. */
  start(): Uint8Array | Promise<Uint8Array>;
}

/** A video, an image or a database has a zero byte long before this. */
export const START_BYTES = 65_536;

export const isBinary = (bytes: Uint8Array): boolean => bytes.includes(0);

export function blobEntry(path: string, file: Blob): Entry {
  const bytesOf = async (part: Blob) => new Uint8Array(await part.arrayBuffer());
  return {
    path,
    size: file.size,
    read: () => bytesOf(file),
    start: () => bytesOf(file.slice(0, START_BYTES)),
  };
}

/**
 * Of two entries with one name the later wins, as when unpacking to disk. Names that only come to look
 * alike (one accent in two Unicode forms, or bytes that are not UTF-8) are numbered, so that no file is lost.
 */
function byDistinctPath(entries: Iterable<Entry>): Entry[] {
  const byName = new Map<string | Entry, Entry>();
  for (const entry of entries) {
    const path = keptPath(entry.path);
    if (path) byName.set(path.includes("\uFFFD") ? entry : path, { ...entry, path: path.normalize() });
  }
  return [...Map.groupBy(byName.values(), ({ path }) => path)].flatMap(([path, alike]) =>
    alike.map((entry, at) => (at ? { ...entry, path: path.replace(/(\.[^./]*)?$/, `~${at + 1}$1`) } : entry)),
  );
}

/** Looks into files, largest first, only until what is left is sure to be within the limit or over it. */
async function withoutLargeBinaries(entries: Entry[]): Promise<Entry[]> {
  const kept = new Set(entries);
  let [atLeast, atMost] = [0, totalSize(entries)];
  for (const entry of entries.toSorted((a, b) => b.size - a.size)) {
    if (atMost <= MAX_BYTES) break;
    if (isBinary(await entry.start())) {
      kept.delete(entry);
      atMost -= entry.size;
    } else atLeast += entry.size;
    if (atLeast > MAX_BYTES) throw tooMuchText([...kept]);
  }
  return [...kept];
}

/** Reads the project's text files, in path order, once their sizes are known to be within the limits. */
export async function readEntries(entries: Iterable<Entry>): Promise<Files> {
  const named = byDistinctPath(entries);
  const inVirtualenv = virtualenvTest(named.map(({ path }) => path));
  const chosen = named.filter(({ path }) => !inVirtualenv(path)).sort((a, b) => (a.path < b.path ? -1 : 1));
  checkFileCount(chosen);

  const decoder = new TextDecoder();
  const texts = new Map<string, string>();
  for (const { path, read } of await withoutLargeBinaries(chosen)) {
    const bytes = await read();
    if (!isBinary(bytes)) texts.set(path, decoder.decode(bytes).replace(/\r\n?/g, "\n"));
  }
  if (texts.size === 0)
    throw new RefusedRepository(
      "It holds no text files of a project. Binaries, links, installed packages and paths that start with / or .. are skipped.",
    );
  const root = projectRoot([...texts.keys()], commonFolder(chosen.map(({ path }) => path)));
  return new Map([...texts].map(([path, text]) => [path.slice(root.length), text]));
}
