/** The repositories that tasks are drawn from, and taking in a learner's own. */
import { pack, summarise, unpack } from "../../repo/packed.ts";
import type { Repository } from "../../repo/repository.ts";
import { blobEntry } from "../../repo/unpacking/entries.ts";
import { RefusedRepository } from "../../repo/unpacking/limits.ts";
import { chooseRepository, chosenRepository, repositoryContents } from "../../storage/repository.ts";
import { fetchGenerated } from "../browser/generated.ts";

/** What the learner picked or dropped. The paths of a folder's files start with its name. */
export type Picked =
  { name: string; archive: Blob } | { name: string; folder: { path: string; file: Blob }[] };

type Which = "course" | "practice";

const loaded = new Map<Which, { key: string; repository: Promise<Repository> }>();

async function builtIn(which: Which): Promise<Repository> {
  return unpack(await (await fetchGenerated(`repositories/${which}.json`)).json());
}

async function stored(id: string): Promise<Repository> {
  const contents = await repositoryContents.get(id);
  if (!contents)
    throw new Error("Your repository is no longer stored in this browser. Choose it again in Settings.");
  return unpack(contents);
}

/** `course` is the learner's own if they chose one, in any tab. The same object comes back each time. */
export async function repositoryFor(which: Which): Promise<Repository> {
  const own = which === "course" ? await chosenRepository() : undefined;
  const key = own?.id ?? "";
  const known = loaded.get(which);
  if (known?.key === key) return known.repository;
  const repository = own ? stored(own.id) : builtIn(which);
  loaded.set(which, { key, repository });
  repository.catch(() => loaded.delete(which));
  return repository;
}

async function read(picked: Picked): Promise<Repository> {
  // The parsers are large, and a Run has no need of them.
  const [{ assembleRepository }, { archiveEntries }] = await Promise.all([
    import("../../repo/assemble.ts"),
    import("../../repo/unpacking/archive.ts"),
  ]);
  const entries =
    "archive" in picked
      ? await archiveEntries(picked.archive)
      : picked.folder.map(({ path, file }) => blobEntry(path, file));
  return assembleRepository(picked.name, entries);
}

/** Puts it in use, or rejects with the cause and changes nothing. */
export async function takeIn(picked: Picked): Promise<void> {
  const repository = await read(picked);
  if (repository.facts.length === 0)
    throw new RefusedRepository(
      "It holds nothing to ask about. Questions come from Python constants and defaults, and from " +
        "TOML, INI and YAML settings, outside doc/ and testing/.",
    );
  if (!(await chooseRepository(summarise(repository), pack(repository))))
    throw new RefusedRepository(
      "This browser would not store it. Free some space, or allow this site to store data.",
    );
}
