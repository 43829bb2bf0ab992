import { existsSync, mkdirSync, readdirSync, renameSync } from "node:fs";
import { dirname, join } from "node:path";
import { hashedPath } from "../../src/workers/generated-address.ts";
import { filesUnder, hashOfFiles } from "./site-files.ts";

/** One hash for each entry, so that a change to a lesson does not make learners download Python again. */
export function generatedHashes(folder: string): Record<string, string> {
  if (!existsSync(folder)) return {};
  const files = filesUnder(folder);
  const filesOf = (entry: string) => files.filter((path) => path.split("/")[0] === entry);
  return Object.fromEntries(readdirSync(folder).map((entry) => [entry, hashOfFiles(folder, filesOf(entry))]));
}

/** Moves each file to where `generatedAddress` looks for it. */
export function moveToHashedPaths(folder: string, hashes: Record<string, string>): void {
  for (const path of existsSync(folder) ? filesUnder(folder) : []) {
    const destination = join(folder, hashedPath(path, hashes));
    mkdirSync(dirname(destination), { recursive: true });
    renameSync(join(folder, path), destination);
  }
}
