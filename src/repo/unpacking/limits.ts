export const MAX_BYTES = 100_000_000;
export const MAX_FILES = 20_000;

/** The archive or folder cannot be used. The message says why, and what to do. */
export class RefusedRepository extends Error {
  override name = "RefusedRepository";
}

const ADVICE = "Choose a smaller project, or leave out its data and build folders.";

export function checkBytes(bytes: number, allowance = 0): void {
  if (bytes > MAX_BYTES + allowance)
    throw new RefusedRepository(`It holds more than ${MAX_BYTES / 1e6} MB once unpacked. ${ADVICE}`);
}

export function checkFileCount(count: number): void {
  if (count > MAX_FILES)
    throw new RefusedRepository(`It holds more than ${MAX_FILES.toLocaleString("en")} files. ${ADVICE}`);
}

export class DamagedArchive extends RefusedRepository {
  constructor() {
    super("The archive is cut short or damaged. Download or create it again.");
  }
}
