import type { BuiltInRepository, RepositorySummary } from "../../repo/packed.ts";
import { chosenRepository } from "../../storage/repository.ts";
import { address } from "../address.ts";

let about: BuiltInRepository | undefined;

export async function builtInRepository(): Promise<BuiltInRepository> {
  about ??= (await (await fetch(address("generated/repositories/about.json"))).json()) as BuiltInRepository;
  return about;
}

/** The repository that problems run on. `repositoryChoice.onChange` says when to ask again. */
export async function activeRepository(): Promise<RepositorySummary & { own: boolean }> {
  const own = await chosenRepository();
  return own ? { ...own, own: true } : { ...(await builtInRepository()), own: false };
}
