import { hashText } from "../basics/seeded.ts";
import { mineFacts } from "./facts.ts";
import { PYTEST_ID, PYTEST_RELEASE } from "./pytest-release.ts";
import type { Files, Repository } from "./repository.ts";
import { type Entry, readEntries } from "./unpacking/entries.ts";

function hashFiles(files: Files): string {
  const paths = hashText([...files.keys()].join("\n"));
  const texts = hashText([...files.values()].map(hashText).join());
  return [paths, texts].map((hash) => hash.toString(16).padStart(8, "0")).join("");
}

/** Reads and mines. The same text files give the same id, whether they came in a folder or an archive. */
export async function assembleRepository(fileName: string, entries: Iterable<Entry>): Promise<Repository> {
  const files = await readEntries(entries);
  const hash = hashFiles(files);
  const identity =
    hash === PYTEST_RELEASE.filesHash
      ? { id: PYTEST_ID, name: `pytest ${PYTEST_RELEASE.version}` }
      : { id: hash, name: fileName.replace(/(?<=.)\.(zip|tar\.gz|tgz|tar)$/i, "") };
  return { ...identity, files, facts: mineFacts(files) };
}
