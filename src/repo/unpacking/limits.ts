/** Of text. Binaries are skipped, so they do not count. */
export const MAX_BYTES = 100_000_000;
/** Of all that an archive holds: the only way past a file in a tar is to unpack it. */
export const MAX_ARCHIVE_BYTES = 1_000_000_000;
export const MAX_FILES = 20_000;

/** The archive or folder cannot be used. The message says why, and what to do. */
export class RefusedRepository extends Error {
  override name = "RefusedRepository";
}

export class DamagedArchive extends RefusedRepository {
  constructor() {
    super("The archive is cut short or damaged. Download or create it again.");
  }
}

export interface Sized {
  path: string;
  size: number;
}

const ADVICE = "Choose a smaller project, or leave out its data and build folders.";

export const totalSize = (files: readonly Sized[]): number => files.reduce((sum, { size }) => sum + size, 0);

function largest(files: readonly Sized[]): string {
  const [file] = files.toSorted((a, b) => b.size - a.size);
  return file ? ` The largest file is ${file.path} (${Math.ceil(file.size / 1e6)} MB).` : "";
}

export function tooMuchText(files: readonly Sized[]): RefusedRepository {
  return new RefusedRepository(
    `It holds more than ${MAX_BYTES / 1e6} MB of text.${largest(files)} ${ADVICE}`,
  );
}

export function tooLargeArchive(files: readonly Sized[]): RefusedRepository {
  return new RefusedRepository(
    `It holds more than ${MAX_ARCHIVE_BYTES / 1e9} GB once unpacked.${largest(files)} Unpack it, and choose the folder.`,
  );
}

export function checkFileCount(files: readonly { path: string }[]): void {
  if (files.length <= MAX_FILES) return;
  const byFolder = Map.groupBy(files, ({ path }) => path.slice(0, path.lastIndexOf("/") + 1));
  const [fullest] = [...byFolder].sort(([, a], [, b]) => b.length - a.length)[0] ?? [];
  const where = fullest ? ` The folder with the most is ${fullest}.` : "";
  throw new RefusedRepository(
    `It holds more than ${MAX_FILES.toLocaleString("en")} files.${where} ${ADVICE}`,
  );
}
