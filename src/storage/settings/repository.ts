/** The learner's own repository. It is not progress, so an export leaves it out. */

import { isCount } from "../../basics/is-count.ts";
import { isObject } from "../../basics/json.ts";
import type { ChosenRepository, PackedRepository, Shortfalls } from "../../repo/packed.ts";
import { FACT_KINDS, type Fact } from "../../repo/repository.ts";
import { Collection } from "../store/collection.ts";
import { isFlag, isText, shape } from "../store/shape.ts";

const CHOSEN = "chosen";

const factShape = shape<Omit<Fact, "scope">>({
  kind: (kind): kind is Fact["kind"] => FACT_KINDS.some((known) => known === kind),
  name: isText,
  value: isText,
  path: isText,
  line: isCount,
  unique: isFlag,
});

/** Small, so that any page can ask which repository is in use. */
export const repositoryChoice = new Collection<ChosenRepository>({
  name: "repository-choice",
  version: 1,
  schema: shape({
    id: isText,
    name: isText,
    files: isCount,
    characters: isCount,
    facts: isCount,
    uniqueFacts: isCount,
    shortfalls: (value): value is Shortfalls | undefined =>
      value === undefined ||
      (isObject(value) && Object.values(value).every((why) => why === null || isText(why))),
  }),
});

/** By id. Only the runner worker reads these. */
export const repositoryContents = new Collection<PackedRepository>({
  name: "repository-contents",
  version: 1,
  schema: shape({
    id: isText,
    name: isText,
    files: (files): files is [string, string][] =>
      Array.isArray(files) &&
      files.every((file) => Array.isArray(file) && isText(file[0]) && isText(file[1])),
    facts: (facts): facts is Fact[] =>
      Array.isArray(facts) && facts.every((fact) => factShape.safeParse(fact).success),
  }),
});

export function chosenRepository(): Promise<ChosenRepository | undefined> {
  return repositoryChoice.get(CHOSEN);
}

/** Gives false, and leaves the earlier choice in place, when the browser will not store it. */
export async function chooseRepository(
  summary: ChosenRepository,
  contents: PackedRepository,
): Promise<boolean> {
  const earlier = await chosenRepository();
  if (!(await repositoryContents.set(contents.id, contents))) {
    if (earlier?.id !== contents.id) await repositoryContents.delete(contents.id);
    return false;
  }
  await repositoryChoice.set(CHOSEN, summary);
  if (earlier && earlier.id !== contents.id) await repositoryContents.delete(earlier.id);
  return true;
}

/** Changes nothing if another repository has been chosen meanwhile. */
export async function reviseRepository(
  summary: ChosenRepository,
  contents?: PackedRepository,
): Promise<void> {
  if (contents && !(await repositoryContents.update(contents.id, (stored) => stored && contents))) return;
  await repositoryChoice.update(CHOSEN, (chosen) => (chosen?.id === summary.id ? summary : undefined));
}

/** Back to the built-in one. Scores stay, and show again if the same files are chosen again. */
export async function forgetRepository(): Promise<void> {
  await repositoryChoice.delete(CHOSEN);
  await repositoryContents.delete(...(await repositoryContents.keys()));
}
