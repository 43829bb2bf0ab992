import { isObject } from "../../basics/json.ts";
import type { Folder, Interpreters } from "../../engine/interpreter.ts";
import { jobTask, Runner } from "../../engine/runner.ts";
import type { TaskSession } from "../../engine/session.ts";
import type { Task } from "../../engine/task.ts";
import { type Model, RefusedRequest } from "../../models/chat.ts";
import type { Trace } from "../../trace/events.ts";
import { type Toolbox, toolWorld } from "../../worlds/tools.ts";
import { ADAPTER_FILE, BUDGETS, type Phase } from "../release.ts";
import type { Run } from "./formats.ts";
import { differenceFrom, faultInMemory, type Memory } from "./memory.ts";

export interface MethodCall {
  method: "identity" | "run_agent" | "freeze" | "verify_checkpoint" | "total_cost_usd";
  args?: unknown[];
  /** Decides the budget, and whether memory is read-only. */
  phase: Phase;
  /** Without it, `work_dir` is an empty folder that is then thrown away. */
  memory?: Memory;
  model?: Model;
  toolbox?: Toolbox;
  /** For `metered_cost_usd`. */
  costs?: Partial<Record<Phase, number>>;
  /** Awaited after each call that has been served. */
  onServed?(trace: Trace): Promise<void>;
}

export interface MethodResult {
  /** Holds the trace and, unless the method returned in order, the failure. */
  session: TaskSession;
  value: unknown;
  files: Folder;
}

const NO_APPS: Toolbox = {
  schemas: [],
  call: () => ({ text: "ERROR: apps can be called only in run_agent" }),
};

/** What an interaction did to its apps cannot be taken back, so it never starts over by itself. */
function openedOnce(toolbox: Toolbox): Task["open"] {
  let opened = false;
  return () => {
    if (opened) throw new Error("Python ended unexpectedly. Run this stage again.");
    opened = true;
    return { world: toolWorld(toolbox) };
  };
}

/** The learner's adapter, in an interpreter of its own. Each call gets a fresh module and a fresh instance. */
export class Adapter {
  readonly #run: Pick<Run, "source" | "options" | "model">;
  readonly #runner: Runner;

  constructor(
    run: Pick<Run, "source" | "options" | "model">,
    interpreters: Interpreters,
    signal?: AbortSignal,
  ) {
    this.#run = run;
    this.#runner = new Runner(interpreters, signal);
  }

  async call({
    method,
    args = [],
    phase,
    memory,
    costs,
    onServed,
    ...given
  }: MethodCall): Promise<MethodResult> {
    const { source, options, model: name } = this.#run;
    const refuse = () => Promise.reject(new RefusedRequest(`\`${method}\` may not call the model.`));
    const readOnly = phase === "tests" && memory !== undefined;
    const input = { method, args, options: { ...options, model: name }, readOnly, costs };
    const job = { driver: "bench", filename: ADAPTER_FILE, input, files: memory?.files ?? {} };
    const task = jobTask(job, { budget: BUDGETS[phase], open: openedOnce(given.toolbox ?? NO_APPS) });
    const model = given.model ?? { name, chat: refuse };
    const { session, ending } = await this.#runner.run(task, { source, model, onServed });
    if (ending?.type === "crashed" && ending.exception === "MemoryReadOnly") {
      session.failure = { kind: "rule", message: session.failure?.message ?? ending.message };
    }
    if (ending?.type !== "returned" || !isObject(ending.value))
      return { session, value: undefined, files: {} };

    const files = ending.files ?? {};
    const written = readOnly && (await differenceFrom(memory.seal, files));
    const fault = written
      ? `Memory is read-only in tests, but ${written}. Write only when \`request.phase\` is "ingestion".`
      : faultInMemory(files);
    if (fault) session.halt("rule", fault);
    return { session, value: ending.value.returned, files };
  }

  close(): void {
    this.#runner.close();
  }
}
