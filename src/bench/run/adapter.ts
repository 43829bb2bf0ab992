import { isObject } from "../../basics/json.ts";
import type { Folder, Host, Interpreters } from "../../engine/interpreter.ts";
import { TaskSession } from "../../engine/session.ts";
import { SharedInterpreter } from "../../engine/shared-interpreter.ts";
import type { Toolbox } from "../../engine/task.ts";
import { type Model, RefusedRequest } from "../../models/chat.ts";
import type { Trace } from "../../trace/events.ts";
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
const READ_ONLY = "Memory is read-only in tests";

/** The learner's adapter, in an interpreter of its own. Each call gets a fresh module and a fresh instance. */
export class Adapter {
  readonly #run: Pick<Run, "source" | "options" | "model">;
  readonly #python: SharedInterpreter;
  readonly #signal: AbortSignal | undefined;

  constructor(
    run: Pick<Run, "source" | "options" | "model">,
    interpreters: Interpreters,
    signal?: AbortSignal,
  ) {
    this.#run = run;
    this.#python = new SharedInterpreter(interpreters, signal);
    this.#signal = signal;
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
    const setting = { budget: BUDGETS[phase], toolbox: given.toolbox ?? NO_APPS };
    const session = new TaskSession(setting, given.model ?? { name, chat: refuse }, this.#signal);
    const host: Host = {
      async serve(call) {
        const answer = await session.serve(call);
        await onServed?.(session.trace);
        return answer;
      },
      print: (text) => session.print(text),
      secondsLeft: () => session.secondsLeft(),
      charge: (seconds) => session.charge(seconds),
    };
    const readOnly = phase === "tests" && memory !== undefined;
    const input = { method, args, options: { ...options, model: name }, readOnly, costs };
    const ending = await this.#python.run(
      { driver: "bench", source, filename: ADAPTER_FILE, input, files: memory?.files ?? {} },
      host,
    );
    if (ending.type === "interrupted") throw new Error("Python ended unexpectedly. Run this stage again.");
    session.end(ending);
    if (ending.type === "crashed" && ending.message.includes(READ_ONLY)) {
      session.failure = { kind: "rule", message: session.failure?.message ?? ending.message };
    }
    if (ending.type !== "returned" || !isObject(ending.value))
      return { session, value: undefined, files: {} };

    const files = ending.files ?? {};
    const written = readOnly && (await differenceFrom(memory.seal, files));
    const fault = written
      ? `${READ_ONLY}, but ${written}. Write only when \`request.phase\` is "ingestion".`
      : faultInMemory(files);
    if (fault) session.halt("rule", fault);
    return { session, value: ending.value.returned, files };
  }

  close(): void {
    this.#python.close();
  }
}
