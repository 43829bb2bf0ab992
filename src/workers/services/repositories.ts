/** The repositories that tasks are drawn from, and taking in a learner's own. */
import { onceLoaded } from "../../basics/once-loaded.ts";
import type { Problem } from "../../engine/task.ts";
import { type BuiltInRepository, type ChosenRepository, pack, summarise, unpack } from "../../repo/packed.ts";
import type { Repository } from "../../repo/repository.ts";
import { blobEntry } from "../../repo/unpacking/entries.ts";
import { RefusedRepository } from "../../repo/unpacking/limits.ts";
import {
  chooseRepository,
  chosenRepository,
  repositoryContents,
  reviseRepository,
} from "../../storage/settings/repository.ts";
import { fetchGenerated } from "../browser/generated.ts";

/** What the learner picked or dropped. The paths of a folder's files start with its name. */
export type Picked =
  { name: string; archive: Blob } | { name: string; folder: { path: string; file: Blob }[] };

let own: Repository | undefined;

const readBuiltIn = async (name: string) => (await fetchGenerated(`repositories/${name}.json`)).json();

/** The one that the site was built on. */
const aboutCourse = onceLoaded<BuiltInRepository>(() => readBuiltIn("about"));

const BUILT_IN = {
  practice: onceLoaded(() => readBuiltIn("practice").then(unpack)),
  course: onceLoaded(() => readBuiltIn("course").then(unpack)),
};

/** The same object comes back each time. */
export const repositoryFor = (which: BuiltInRepository["file"]): Promise<Repository> => BUILT_IN[which]();

async function stored({ id, facts }: ChosenRepository): Promise<Repository> {
  if (own?.id === id && own.facts.length === facts) return own;
  const contents = await repositoryContents.get(id);
  if (!contents)
    throw new Error("Your repository is no longer stored in this browser. Choose it again in Settings.");
  own = unpack(contents);
  return own;
}

async function tried(repository: Repository, problems: string[]): Promise<ChosenRepository> {
  const { shortfallsOf } = await import("../../problems/shortfalls.ts");
  return { ...summarise(repository), shortfalls: await shortfallsOf(repository, problems) };
}

/** The learner's own repository, once it is known whether each of `problems` can run on it. */
export async function tryProblems(problems: string[]): Promise<ChosenRepository | undefined> {
  const chosen = await chosenRepository();
  const known = chosen?.shortfalls;
  if (!chosen || (known && problems.every((id) => id in known))) return chosen;
  const asStored = await stored(chosen);
  // A record without shortfalls has no spare facts either.
  own = known
    ? asStored
    : { ...asStored, facts: (await import("../../repo/facts.ts")).mineFacts(asStored.files) };
  const contents = known ? undefined : pack(own);
  const summary = await tried(own, problems);
  const revised = { ...summary, name: chosen.name, shortfalls: { ...known, ...summary.shortfalls } };
  await reviseRepository(revised, contents);
  return revised;
}

/**
 * The learner's own, chosen in any tab, if the problem can run on it. Otherwise the built-in one,
 * of which a problem with a world of its own needs only the id.
 */
export async function repositoryOf({ id, usesRepository }: Problem): Promise<Repository> {
  if (!usesRepository) {
    const { id, name } = await aboutCourse();
    return { id, name, files: new Map(), facts: [] };
  }
  const [chosen, { file }] = await Promise.all([tryProblems([id]), aboutCourse()]);
  return chosen?.shortfalls?.[id] === null ? stored(chosen) : repositoryFor(file);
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

/** Puts it in use and says how many of `problems` can run on it, or rejects with the cause and changes nothing. */
export async function takeIn(picked: Picked, problems: string[]): Promise<number> {
  const repository = await read(picked);
  if (repository.facts.length === 0)
    throw new RefusedRepository(
      "It holds nothing to ask about. Questions come from values in Python, TOML, INI, YAML and JSON " +
        "files, outside doc/ and testing/.",
    );
  const summary = await tried(repository, problems);
  if (!(await chooseRepository(summary, pack(repository))))
    throw new RefusedRepository(
      "This browser would not store it. Free some space, or allow this site to store data.",
    );
  return problems.filter((id) => !summary.shortfalls?.[id]).length;
}
