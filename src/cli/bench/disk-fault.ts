const NOT_ALLOWED =
  "permission is denied. Give yourself write access to the folder, or copy it to where you have it";
const IN_THE_WAY = "a file is where a folder must be. Move it away";
const FULL = "the disk is full. Make room, and run the same command again";

const CAUSES: Record<string, string> = {
  EACCES: NOT_ALLOWED,
  EPERM: NOT_ALLOWED,
  EROFS: "the disk is read-only. Copy the folder to one that is not",
  ENOSPC: FULL,
  EDQUOT: FULL,
  ENOTDIR: IN_THE_WAY,
  EEXIST: IN_THE_WAY,
  EISDIR: "it is a folder, where a file must be",
  ENOENT: "it, or the folder that should hold it, does not exist",
  ENAMETOOLONG: "the name is too long for this disk",
};

/** An error of the file system, in words. Any other is given back as it is. */
export function inWords(error: unknown, folder: string): unknown {
  const { code = "", path = folder } = Object(error) as NodeJS.ErrnoException;
  return path && Object.hasOwn(CAUSES, code) ? new Error(`Cannot use ${path}: ${CAUSES[code]}.`) : error;
}
