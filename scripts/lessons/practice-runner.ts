import { loadRepository } from "../../src/cli/repository.ts";
import type { Interpreter, Interpreters } from "../../src/engine/interpreter.ts";
import { SharedInterpreter } from "../../src/engine/shared-interpreter.ts";
import { practiceModel } from "../../src/models/practice/index.ts";
import type { Setup } from "../../src/workers/cells/cell.ts";
import type { CellOrder } from "../../src/workers/cells/run-cell.ts";
import { nodeInterpreters } from "../../src/workers/node/interpreters.ts";

/** Runs the course's own cells in one interpreter, which starts on first use. Close it afterwards. */
export function practiceRunner() {
  const python = new SharedInterpreter(nodeInterpreters());
  const interpreters: Interpreters = {
    async take(): Promise<Interpreter> {
      const shared = await python.ready();
      return {
        get alive() {
          return shared.alive;
        },
        run: (job, host) => shared.run(job, host),
        close() {},
      };
    },
  };
  return {
    async order({ source, setup }: { source: string; setup: Setup }): Promise<CellOrder> {
      return { source, setup, interpreters, model: practiceModel, repository: await loadRepository() };
    },
    close: python.close,
  };
}
