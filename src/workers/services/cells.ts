/** Runs lessons' cells, always on the practice repository. */
import type { Package } from "../../engine/packages.ts";
import type { ModelChoice, ModelStatus } from "../../models/real/choice.ts";
import { loadBesidePython } from "../browser/beside-python.ts";
import { interpreters } from "../browser/interpreters.ts";
import type { CellRun, Exercise, Setup } from "../cells/cell.ts";

export interface CellRequest {
  id: string;
  source: string;
  setup: Setup;
  choice: ModelChoice;
  /** Given, the code is checked as well as run. */
  exercise?: Exercise | undefined;
}

const running = new Map<string, AbortController>();

const loadEngine = () =>
  loadBesidePython(async () => {
    const [cells, repository] = await Promise.all([
      import("../cells/run-cell.ts"),
      import("./repositories.ts").then(({ repositoryFor }) => repositoryFor("practice")),
    ]);
    return { ...cells, repository };
  });

/** Settles once Python, the packages and the repository are ready. */
export async function warmUp(packages: Package[] = []): Promise<void> {
  await Promise.all([interpreters.spare().then((spare) => spare.load(packages)), loadEngine()]);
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
    const { checkCell, runCell, modelFor, repository } = await loadEngine();
    const model = await modelFor(choice, onStatus);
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
