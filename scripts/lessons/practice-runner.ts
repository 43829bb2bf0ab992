import { loadRepository } from "../../src/cli/repository.ts";
import { practiceModel } from "../../src/models/practice/index.ts";
import type { Setup } from "../../src/workers/cells/cell.ts";
import type { CellOrder } from "../../src/workers/cells/run-cell.ts";
import { nodeInterpreters } from "../../src/workers/node/interpreters.ts";
import { reusedInterpreter } from "../reused-interpreter.ts";

/**
 * Runs the course's own cells in one interpreter, which starts on first use. Close it afterwards. Both
 * sessions of a memory task share it too, though each still gets a fresh module and folder.
 */
export function practiceRunner() {
  const interpreters = reusedInterpreter(nodeInterpreters());
  return {
    async order({ source, setup }: { source: string; setup: Setup }): Promise<CellOrder> {
      return { source, setup, interpreters, model: practiceModel, repository: await loadRepository() };
    },
    close: interpreters.close,
  };
}
