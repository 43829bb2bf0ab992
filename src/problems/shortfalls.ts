import { DEFAULT_SEED } from "../engine/task.ts";
import type { Shortfalls } from "../repo/packed.ts";
import type { Repository } from "../repo/repository.ts";
import { TooFewFacts } from "./draw-facts.ts";
import { loadProblem } from "./load.ts";

/** A draw may search the repository once for each fact. If this many are enough, so are all. */
const SAMPLE = 150;

async function shortfall(id: string, repository: Repository): Promise<string | null> {
  try {
    await (await loadProblem(id)).drawTasks({ repository, seed: DEFAULT_SEED, hidden: false });
    return null;
  } catch (error) {
    if (error instanceof TooFewFacts) return error.shortfall;
    throw error;
  }
}

/** Found by drawing each problem's tasks, so that it cannot disagree with a Run. */
export async function shortfallsOf(repository: Repository, problems: readonly string[]): Promise<Shortfalls> {
  const sample = { ...repository, facts: repository.facts.filter(({ unique }) => unique).slice(0, SAMPLE) };
  const found: Shortfalls = {};
  for (const id of problems) found[id] = (await shortfall(id, sample)) && (await shortfall(id, repository));
  return found;
}
