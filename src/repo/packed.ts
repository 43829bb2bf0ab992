import type { Fact, Repository } from "./repository.ts";

/** A repository as JSON can hold it. */
export interface PackedRepository {
  id: string;
  name: string;
  files: [path: string, text: string][];
  facts: readonly Fact[];
}

/** What a page shows of a repository without loading it. */
export interface RepositorySummary {
  id: string;
  name: string;
  files: number;
  characters: number;
  facts: number;
  uniqueFacts: number;
}

/** By problem: why a repository is too small for it, or null if it is not. */
export type Shortfalls = Record<string, string | null>;

/** A learner's own. Only problems that ask about a repository have an entry, and only once they were tried on it. */
export interface ChosenRepository extends RepositorySummary {
  shortfalls?: Shortfalls | undefined;
}

/** The repository that the site was built on. */
export interface BuiltInRepository extends RepositorySummary {
  /** Its name in `generated/repositories`. The lessons always use the practice one. */
  file: "course" | "practice";
  /** The text of its licence file. The site hands out its files, so this goes with them. */
  licence?: string;
  /** The problems that ask about a repository. The others bring a world of their own. */
  askedBy: string[];
}

export function pack(repository: Repository): PackedRepository {
  return { ...repository, files: [...repository.files] };
}

export function unpack(packed: PackedRepository): Repository {
  return { ...packed, files: new Map(packed.files) };
}

export function summarise({ id, name, files, facts }: Repository): RepositorySummary {
  return {
    id,
    name,
    files: files.size,
    characters: [...files.values()].reduce((sum, text) => sum + text.length, 0),
    facts: facts.length,
    uniqueFacts: facts.filter((fact) => fact.unique).length,
  };
}
