import { onceLoaded } from "../../basics/once-loaded.ts";
import type { BuiltInRepository, ChosenRepository } from "../../repo/packed.ts";
import { PRACTICE_REPOSITORY } from "../../repo/repository.ts";
import { chosenRepository } from "../../storage/settings/repository.ts";
import { address } from "../address.ts";

const builtInRepository = onceLoaded(
  async (): Promise<BuiltInRepository> => (await fetch(address("generated/repositories/about.json"))).json(),
);

export interface Repositories {
  builtIn: BuiltInRepository;
  own: ChosenRepository | undefined;
}

/** `repositoryChoice.onChange` says when to ask again. */
export async function readRepositories(): Promise<Repositories> {
  const [builtIn, own] = await Promise.all([builtInRepository(), chosenRepository()]);
  return { builtIn, own };
}

/** Whether a score is on the repository that its problem runs on. Every mark on the site goes by this. */
export function isInUse(
  { builtIn, own }: Repositories,
  score: { problem: string; repository: string },
): boolean {
  if (!builtIn.askedBy.includes(score.problem)) return true;
  return score.repository === (own && !own.shortfalls?.[score.problem] ? own : builtIn).id;
}

/** For the middle of a sentence. */
export const builtInName = ({ id, name }: BuiltInRepository): string =>
  id === PRACTICE_REPOSITORY.id ? "the practice repository" : name;
