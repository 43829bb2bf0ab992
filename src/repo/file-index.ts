import type { Files } from "./repository.ts";

/** The lines of a file, as `read_file` numbers them. A closing line end starts no new line. */
export function linesOf(text: string): string[] {
  const lines = text.split("\n");
  if (lines.at(-1) === "") lines.pop();
  return lines;
}

/** One file, split into lines on first use. Searches remember their results by this object. */
export class IndexedFile {
  readonly text: string;
  #lines: string[] | undefined;

  constructor(text: string) {
    this.text = text;
  }

  get lines(): readonly string[] {
    this.#lines ??= linesOf(this.text);
    return this.#lines;
  }
}

/** In path order. */
export type FileIndex = ReadonlyMap<string, IndexedFile>;

const indexes = new WeakMap<Files, FileIndex>();
const bases = new WeakMap<Files, Files>();

/** `files` with `extra` added or replaced. What the tools have learnt about the other files is kept. */
export function overlay(files: Files, extra: Iterable<readonly [string, string]>): Files {
  const merged = new Map([...files, ...extra]);
  bases.set(merged, files);
  return merged;
}

export function indexOf(files: Files): FileIndex {
  const known = indexes.get(files);
  if (known) return known;
  const base = bases.get(files);
  const inherited = base && indexOf(base);
  const index = new Map<string, IndexedFile>();
  for (const path of [...files.keys()].sort()) {
    const text = files.get(path) as string;
    const old = inherited?.get(path);
    index.set(path, old?.text === text ? old : new IndexedFile(text));
  }
  indexes.set(files, index);
  return index;
}
