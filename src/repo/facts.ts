import type { Candidate } from "./mining/candidate.ts";
import { isFair, isFairSpare } from "./mining/fair.ts";
import { iniCandidates } from "./mining/ini.ts";
import { pythonCandidates } from "./mining/python.ts";
import { countAssignments } from "./mining/rivals.ts";
import { jsonCandidates, sparePythonCandidates } from "./mining/spare.ts";
import { tomlCandidates } from "./mining/toml.ts";
import { yamlCandidates } from "./mining/yaml.ts";
import type { Fact, Files } from "./repository.ts";

/** Larger files are written by programs, and parsing one takes many times its size in memory. */
const MAX_MINED_CHARACTERS = 500_000;

/** A repository with this many unique facts has enough for every problem, and needs no spare ones. */
const PLENTY = 200;
/** So that one table does not supply every question. */
const MAX_SPARE_IN_A_FILE = 20;

type Readers = [ending: RegExp, read: (text: string) => Candidate[]][];

const READERS: Readers = [
  [/\.py$/i, pythonCandidates],
  [/\.toml$/i, tomlCandidates],
  [/\.(ini|cfg|coveragerc|flake8|pylintrc)$/i, iniCandidates],
  [/\.ya?ml$/i, yamlCandidates],
];

const SPARE_READERS: Readers = [
  [/\.py$/i, sparePythonCandidates],
  [/\.json$/i, jsonCandidates],
];

/** Examples and tests set names to values that are not the project's. */
export function isLookAlikePath(path: string): boolean {
  return path.startsWith("doc/") || path.startsWith("testing/");
}

function candidatesIn(readers: Readers, path: string, text: string): Candidate[] {
  const read = readers.find(([ending]) => ending.test(path))?.[1];
  if (!read || text.length > MAX_MINED_CHARACTERS) return [];
  try {
    return read(text).filter((candidate) => isFair(candidate, path));
  } catch (error) {
    // Nesting deep enough to overflow a parser's stack. Firefox has its own name for that.
    if (error instanceof RangeError || (error as Error).name === "InternalError") return [];
    throw error;
  }
}

function mine(files: Files, readers: Readers): Fact[] {
  const sources = [...files]
    .filter(([path]) => !isLookAlikePath(path))
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([path, text]) => ({ path, text, candidates: candidatesIn(readers, path, text) }));
  const keyOf = ({ name }: Candidate) => name.toLowerCase();
  const names = new Set(sources.flatMap(({ candidates }) => candidates.map(keyOf)));

  const everywhere = new Map<string, number>();
  const facts = sources.flatMap(({ path, text, candidates }) => {
    const here = countAssignments(text, names);
    for (const [name, count] of here) everywhere.set(name, (everywhere.get(name) ?? 0) + count);
    return candidates
      .filter((candidate) => here.get(keyOf(candidate)) === 1)
      .map((fact) => ({ ...fact, path }));
  });
  return facts.map((fact) => ({ ...fact, unique: everywhere.get(keyOf(fact)) === 1 }));
}

function mineSpare(files: Files): Fact[] {
  return [...Map.groupBy(mine(files, SPARE_READERS), ({ path }) => path)].flatMap(([path, facts]) => {
    const lines = (files.get(path) ?? "").split("\n");
    return facts.slice(0, MAX_SPARE_IN_A_FILE).filter((fact) => isFairSpare(fact, lines));
  });
}

/** In path order, then line order, and spare facts last. No other line of a fact's file gives its name a value. */
export function mineFacts(files: Files): Fact[] {
  const facts = mine(files, READERS);
  return facts.filter(({ unique }) => unique).length >= PLENTY ? facts : [...facts, ...mineSpare(files)];
}
