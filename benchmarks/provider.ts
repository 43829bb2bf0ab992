/** A Submit of problem 05 through the SDK, against a server on loopback that takes 500 ms a call. */

import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { modelFromEnvironment } from "../src/cli/model.ts";
import { problemFile } from "../src/cli/problem-files.ts";
import { loadRepository } from "../src/cli/repository.ts";
import { readSource } from "../src/cli/source-file.ts";
import { DEFAULT_SEED } from "../src/engine/task.ts";
import { loadProblem } from "../src/problems/load.ts";
import { scoreProblem } from "../src/problems/score-problem.ts";
import { nodeInterpreters } from "../src/workers/node/interpreters.ts";
import { startProvider, TEST_KEY } from "../tests/provider-server/server.ts";

const LATENCY_MS = 500;

export interface ProviderFigures {
  calls: number;
  submitSeconds: number;
  /** The Submit's time over the sum of its calls. The target is at most 0.2. */
  shareOfCalls: number;
  /** The target is 0. */
  requestsOfSecondSubmit: number;
}

export async function measureProvider(): Promise<ProviderFigures> {
  const [server, folder] = [
    await startProvider({ latencyMs: LATENCY_MS }),
    await mkdtemp(join(tmpdir(), "harness-lab-")),
  ];
  const env = { OPENAI_BASE_URL: server.baseUrl, OPENAI_API_KEY: TEST_KEY, HARNESS_LAB_CACHE: folder };
  const run = {
    problem: await loadProblem("05"),
    source: await readSource(problemFile("05", "solutions/main.py")),
    repository: await loadRepository(),
    interpreters: nodeInterpreters(),
    seed: DEFAULT_SEED,
  };
  const submit = async () =>
    scoreProblem({ ...run, hidden: true, model: await modelFromEnvironment("test-model", { env }) });
  try {
    // A learner presses Run before Submit, so Python has booted and the SDK has loaded.
    await scoreProblem({ ...run, hidden: false, model: await modelFromEnvironment("test-model", { env }) });
    server.requests.length = 0;

    const started = performance.now();
    const first = await submit();
    const submitSeconds = (performance.now() - started) / 1000;
    const calls = server.requests.length;
    if (!first.solved || !isDeepStrictEqual(await submit(), first)) {
      throw new Error("Both Submits must solve the problem, with the same score.");
    }
    const shareOfCalls = submitSeconds / ((calls * LATENCY_MS) / 1000);
    return { calls, submitSeconds, shareOfCalls, requestsOfSecondSubmit: server.requests.length - calls };
  } finally {
    await server.close();
    await rm(folder, { recursive: true });
  }
}
