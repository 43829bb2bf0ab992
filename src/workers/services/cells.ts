/** Runs lessons' cells, always on the practice repository. */
import type { Package } from "../../engine/packages.ts";
import type { ModelChoice, ModelStatus } from "../../models/real/choice.ts";
import { interpreters } from "../browser/interpreters.ts";
import type { CellRun, Exercise, Setup } from "../cells/cell.ts";
import { checkCell, runCell } from "../cells/run-cell.ts";
import { modelFor } from "../model-for.ts";
import { repositoryFor } from "./repositories.ts";

export interface CellRequest {
  id: string;
  source: string;
  setup: Setup;
  choice: ModelChoice;
  /** Given, the code is checked as well as run. */
  exercise?: Exercise | undefined;
}

const running = new Map<string, AbortController>();

/** Settles once Python, the packages and the repository are ready. */
export async function warmUp(packages: Package[] = []): Promise<void> {
  await Promise.all([interpreters.spare().then((spare) => spare.load(packages)), repositoryFor("practice")]);
}

/** Null when it was stopped. */
export async function run(
  request: CellRequest,
  onStatus?: (status: ModelStatus) => void,
): Promise<CellRun | null> {
  const { id, source, setup, choice, exercise } = request;
  stop(id);
  const controller = new AbortController();
  const { signal } = controller;
  running.set(id, controller);
  try {
    const [repository, model] = await Promise.all([repositoryFor("practice"), modelFor(choice, onStatus)]);
    const order = { source, setup, repository, model, interpreters, signal };
    return await (exercise ? checkCell(order, exercise) : runCell(order));
  } catch (error) {
    if (signal.aborted) return null;
    throw error;
  } finally {
    if (running.get(id) === controller) running.delete(id);
  }
}

export function stop(id: string): void {
  running.get(id)?.abort();
}
