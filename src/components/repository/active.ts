import type { BuiltInRepository, ChosenRepository } from "../../repo/packed.ts";
import { PRACTICE_REPOSITORY } from "../../repo/repository.ts";
import { chosenRepository } from "../../storage/repository.ts";
import { address } from "../address.ts";

let about: BuiltInRepository | undefined;

async function builtInRepository(): Promise<BuiltInRepository> {
  about ??= (await (await fetch(address("generated/repositories/about.json"))).json()) as BuiltInRepository;
  return about;
}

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
export function isInUse({ builtIn, own }: Repositories, score: { problem: string; repository: string }): boolean {
  if (!own) return score.repository === builtIn.id;
  if (!own.shortfalls) return score.repository === own.id;
  const shortfall = own.shortfalls[score.problem];
  // The problem brings a world of its own.
  if (shortfall === undefined) return [own.id, builtIn.id].includes(score.repository);
  return score.repository === (shortfall ? builtIn : own).id;
}

/** For the middle of a sentence. */
export const builtInName = ({ id, name }: BuiltInRepository): string =>
  id === PRACTICE_REPOSITORY.id ? "the practice repository" : name;
