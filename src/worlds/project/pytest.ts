/** Real pytest, in an interpreter that is sealed like the learner's and never runs a harness. */
import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import * as z from "zod/mini";
import { sha256 } from "../../basics/sha256.ts";
import type { Ending, Host, Interpreters } from "../../engine/interpreter.ts";
import { SharedInterpreter } from "../../engine/shared-interpreter.ts";
import type { Files } from "../../repo/repository.ts";

export const MAX_TEST_SECONDS = 10;
/** pytest's own code for a run that broke down. */
const INTERNAL_ERROR = 3;

const HOST: Host = {
  serve: async () => ({ halt: true }),
  print() {},
  secondsLeft: () => MAX_TEST_SECONDS,
  charge() {},
};

const testRun = z.object({
  output: z.string(),
  exitCode: z.int(),
  /** `passed`, `failed` or `skipped`, by the test's id. */
  tests: z.record(z.string(), z.string()),
});

export type TestRun = z.infer<typeof testRun> & { hung?: boolean };

export interface TestOrder {
  files: Files;
  /** A folder, a file or a test's id. Without it, what the settings name. */
  path?: string;
  /** The course wrote all of this code. Any other may have changed pytest, so its interpreter is thrown away. */
  vouchedFor: boolean;
  signal?: AbortSignal;
}

const remembered = new LRUCache<string, TestRun>({
  maxSize: 30_000_000,
  sizeCalculation: ({ output }) => output.length + 1000,
});

function brokenRun(ending: Ending): TestRun {
  const hung = ending.type === "hung";
  const cause = hung
    ? `did not end within ${MAX_TEST_SECONDS} seconds, and were stopped. Look for a loop that never ends`
    : `brought Python down before pytest could report${ending.type === "crashed" ? `: ${ending.message}` : ""}`;
  return {
    output: `ERROR: the tests ${cause.replace(/\.$/, "")}.\n`,
    exitCode: INTERNAL_ERROR,
    tests: {},
    hung,
  };
}

export class Pytest {
  readonly #python: SharedInterpreter;
  readonly #oneAtATime = pLimit(1);

  constructor(interpreters: Interpreters) {
    this.#python = new SharedInterpreter(interpreters.holding("pytest"));
  }

  /** Rejects if pytest cannot be loaded. */
  async ready(): Promise<void> {
    await this.#python.ready();
  }

  async run(order: TestOrder): Promise<TestRun> {
    const files = [...order.files].sort(([a], [b]) => (a < b ? -1 : 1));
    const key = await sha256(JSON.stringify([order.path, files]));
    // Looked up again in the queue, where an equal run may have been ahead.
    return remembered.get(key) ?? this.#oneAtATime(() => remembered.get(key) ?? this.#execute(key, order));
  }

  async #execute(key: string, order: TestOrder): Promise<TestRun> {
    const { files, path, vouchedFor, signal } = order;
    signal?.throwIfAborted();
    const interpreter = await this.#python.ready();
    // Even after `--`, pytest would take a path such as `--version` for an option.
    const input = { files: Object.fromEntries(files), arguments: path ? [`./${path}`] : [] };
    const ending = await interpreter.run({ driver: "tests", source: "", input }, HOST);
    const run = testRun.safeParse(ending.type === "returned" && ending.value).data;
    if (!run || !vouchedFor) interpreter.close();
    // Not remembered: a busy machine can look like a hang.
    if (!run) return brokenRun(ending);
    remembered.set(key, run);
    return run;
  }
}

const running = new WeakMap<Interpreters, Pytest>();

/** It lasts from one Run to the next, so only the first waits for it to start. */
export function pytestOn(interpreters: Interpreters): Pytest {
  const pool = interpreters.holding("pytest");
  const pytest = running.get(pool) ?? new Pytest(interpreters);
  running.set(pool, pytest);
  return pytest;
}
