import type { Files } from "../repository.ts";
import { checkBytes, checkFileCount, RefusedRepository } from "./limits.ts";

/** One regular file of an archive or a folder, not yet read. */
export interface Entry {
  path: string;
  size: number;
  read(): Uint8Array | Promise<Uint8Array>;
}

/** What tools leave in a project's folder. */
const CLUTTER = new Set(
  `.git .hg .svn __MACOSX .DS_Store node_modules .venv site-packages .tox .nox
   __pycache__ .mypy_cache .pytest_cache .ruff_cache`.split(/\s+/),
);

/** A folder that holds this file is a virtual environment, whatever its name. */
export const VIRTUALENV_MARK = "pyvenv.cfg";

const MAX_PATH_LENGTH = 1024;

export function isClutter(name: string): boolean {
  // A `.env` file holds secrets, and a search could send its lines to a model.
  return CLUTTER.has(name) || name.startsWith("._") || name === ".env" || name.startsWith(".env.");
}

/** The path in its plain form, or nothing if it escapes the root, is clutter, or could not be typed. */
export function keptPath(path: string): string | undefined {
  if (path.length > MAX_PATH_LENGTH || /^([/\\]|[A-Za-z]:)|\p{Cc}/u.test(path)) return undefined;
  const parts = path.split(/[/\\]/).filter((part) => part !== "" && part !== ".");
  if (parts.length === 0 || parts.some((part) => part === ".." || isClutter(part))) return undefined;
  return parts.join("/").normalize();
}

function foldersAbove(path: string): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1));
}

/** By kept path, in path order. Of two entries with one path the later wins, as when unpacking to disk. */
function chooseEntries(entries: Iterable<Entry>): [string, Entry][] {
  const byPath = new Map<string, Entry>();
  const virtualenvs = new Set<string>();
  for (const entry of entries) {
    const path = keptPath(entry.path);
    if (path?.endsWith(`/${VIRTUALENV_MARK}`)) virtualenvs.add(path.slice(0, -VIRTUALENV_MARK.length));
    if (path) byPath.set(path, entry);
  }
  return [...byPath]
    .filter(
      ([path]) => virtualenvs.size === 0 || !foldersAbove(path).some((folder) => virtualenvs.has(folder)),
    )
    .sort(([a], [b]) => (a < b ? -1 : 1));
}

/** The one folder that holds every path, with its slash, or else the empty string. */
function topFolder(paths: string[]): string {
  const top = foldersAbove(paths[0] ?? "")[0] ?? "";
  return paths.every((path) => path.startsWith(top)) ? top : "";
}

/** Reads the text files among `entries`, once their sizes are known to be within the limits. */
export async function readEntries(entries: Iterable<Entry>): Promise<Files> {
  const chosen = chooseEntries(entries);
  checkFileCount(chosen.length);
  checkBytes(chosen.reduce((sum, [, { size }]) => sum + size, 0));

  const top = topFolder(chosen.map(([path]) => path));
  const decoder = new TextDecoder();
  const files = new Map<string, string>();
  for (const [path, entry] of chosen) {
    const bytes = await entry.read();
    if (!bytes.includes(0)) files.set(path.slice(top.length), decoder.decode(bytes).replace(/\r\n?/g, "\n"));
  }
  if (files.size === 0)
    throw new RefusedRepository(
      "It holds no text files of a project. Binaries, links, installed packages and paths that start with / or .. are skipped.",
    );
  return files;
}
