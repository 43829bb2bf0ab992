import type { Entry } from "./entries.ts";
import { gzippedTarEntries } from "./gzip.ts";
import { RefusedRepository } from "./limits.ts";
import { startsAsTar, tarEntries } from "./tar.ts";

/** Goes by the first bytes, not the name: some browsers unzip a .tar.gz as they download it. */
export async function archiveEntries(archive: Blob): Promise<Entry[]> {
  if (archive.size === 0) throw new RefusedRepository("The file is empty. Download or create it again.");
  const head = new Uint8Array(await archive.slice(0, 512).arrayBuffer());
  if (startsAsTar(head)) return tarEntries(archive.stream());
  if (head[0] === 0x1f && head[1] === 0x8b) return gzippedTarEntries(archive);
  // The library is large, and every run on the command line loads this module.
  if (head[0] === 0x50 && head[1] === 0x4b && (head[2] === 3 || head[2] === 5))
    return (await import("./zip.ts")).zipEntries(archive);
  throw new RefusedRepository("It is not a .zip or a .tar.gz. Choose one of those, or a folder.");
}
