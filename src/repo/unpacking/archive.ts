import type { Entry } from "./entries.ts";
import { gzippedTarEntries } from "./gzip.ts";
import { checkBytes, RefusedRepository } from "./limits.ts";
import { isTarHeader, tarEntries } from "./tar.ts";
import { zipEntries } from "./zip.ts";

/** Room for a zip's own records, when its files are stored without compression. */
const ZIP_ALLOWANCE = 20_000_000;

/** Goes by the first bytes, not the name: some browsers unzip a .tar.gz as they download it. */
export async function archiveEntries(archive: Blob): Promise<Entry[]> {
  if (archive.size === 0) throw new RefusedRepository("The file is empty. Download or create it again.");
  const head = new Uint8Array(await archive.slice(0, 512).arrayBuffer());
  if (isTarHeader(head)) return tarEntries(archive.stream());
  if (head[0] === 0x1f && head[1] === 0x8b) return gzippedTarEntries(archive);
  if (head[0] === 0x50 && head[1] === 0x4b && (head[2] === 3 || head[2] === 5)) {
    checkBytes(archive.size, ZIP_ALLOWANCE);
    return zipEntries(new Uint8Array(await archive.arrayBuffer()));
  }
  throw new RefusedRepository("It is not a .zip or a .tar.gz. Choose one of those, or a folder.");
}
