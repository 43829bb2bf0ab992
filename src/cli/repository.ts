import {
  closeSync,
  lstatSync,
  openAsBlob,
  openSync,
  type PathLike,
  readdirSync,
  readFileSync,
  readSync,
  statSync,
} from "node:fs";
import { basename, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { assembleRepository } from "../repo/assemble.ts";
import { PRACTICE_REPOSITORY, type Repository } from "../repo/repository.ts";
import { archiveEntries } from "../repo/unpacking/archive.ts";
import { type Entry, START_BYTES } from "../repo/unpacking/entries.ts";
import { checkFileCount, RefusedRepository } from "../repo/unpacking/limits.ts";
import { isClutter, keptPath } from "../repo/unpacking/paths.ts";

export const PRACTICE_FOLDER = fileURLToPath(new URL("../../public/fixtures/practice-repo", import.meta.url));

function startOf(file: PathLike): Uint8Array {
  const start = new Uint8Array(START_BYTES);
  const descriptor = openSync(file, "r");
  try {
    return start.subarray(0, readSync(descriptor, start));
  } finally {
    closeSync(descriptor);
  }
}

/** Links are neither files nor folders here, so they are never followed. */
function folderEntries(root: string): Entry[] {
  const entries: Entry[] = [];
  // As bytes, because a name on disk need not be UTF-8.
  function walk(folder: Buffer, prefix: string): void {
    for (const name of readdirSync(folder, { encoding: "buffer" })) {
      if (isClutter(String(name))) continue;
      const onDisk = Buffer.concat([folder, Buffer.from(sep), name]);
      const path = `${prefix}/${name}`;
      const about = lstatSync(onDisk);
      if (about.isDirectory()) walk(onDisk, path);
      if (about.isFile())
        entries.push({
          path,
          size: about.size,
          read: () => readFileSync(onDisk),
          start: () => startOf(onDisk),
        });
      checkFileCount(entries);
    }
  }
  // A top folder, as an archive of this folder would have.
  const top = basename(resolve(root));
  walk(Buffer.from(root), keptPath(top) === top ? top : "project");
  return entries;
}

async function readRepository(path: string): Promise<Repository> {
  try {
    const entries = statSync(path).isDirectory()
      ? folderEntries(path)
      : await archiveEntries(await openAsBlob(path));
    return await assembleRepository(basename(resolve(path)), entries);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (!code && !(error instanceof RefusedRepository)) throw error;
    const cause = code === "ENOENT" ? "There is no such file or folder." : message;
    throw new RefusedRepository(`Cannot use ${path} as the repository. ${cause}`);
  }
}

let practice: Promise<Repository> | undefined;

/** A folder, a .zip or a .tar.gz. Without a path, the practice repository. */
export function loadRepository(path?: string): Promise<Repository> {
  if (path !== undefined) return readRepository(path);
  practice ??= readRepository(PRACTICE_FOLDER).then((repository) => ({
    ...repository,
    ...PRACTICE_REPOSITORY,
  }));
  return practice;
}
