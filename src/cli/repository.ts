import { openAsBlob, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { assembleRepository } from "../repo/assemble.ts";
import { PRACTICE_REPOSITORY, type Repository } from "../repo/repository.ts";
import { archiveEntries } from "../repo/unpacking/archive.ts";
import { type Entry, isClutter, VIRTUALENV_MARK } from "../repo/unpacking/entries.ts";
import { checkFileCount, RefusedRepository } from "../repo/unpacking/limits.ts";

export const PRACTICE_FOLDER = fileURLToPath(new URL("../../public/fixtures/practice-repo", import.meta.url));

/** Links are neither files nor folders here, so they are never followed. */
function folderEntries(root: string): Entry[] {
  const entries: Entry[] = [];
  function walk(folder: string, prefix: string): void {
    const children = readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !isClutter(name));
    if (folder !== root && children.some(({ name }) => name === VIRTUALENV_MARK)) return;
    for (const child of children) {
      const onDisk = join(folder, child.name);
      const path = `${prefix}/${child.name}`;
      if (child.isDirectory()) walk(onDisk, path);
      if (child.isFile())
        entries.push({ path, size: statSync(onDisk).size, read: () => readFileSync(onDisk) });
      checkFileCount(entries.length);
    }
  }
  // A top folder, as an archive of this folder would have.
  walk(root, "top");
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
