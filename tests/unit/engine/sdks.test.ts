/** The makers' own Python packages, in real Pyodide. Importing is slow, so each interpreter serves many tests. */
import { readFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { reusedInterpreter } from "../../../scripts/reused-interpreter.ts";
import { runTasks } from "../../../src/engine/run-tasks.ts";
import { InjectedError, type Model, type Reply, textOf } from "../../../src/models/chat.ts";
import { printed } from "../../../src/workers/cells/cell.ts";
import { nodeInterpreters } from "../../../src/workers/node/interpreters.ts";
import { echo, task } from "./scripted-run.ts";

const pools = {
  JSPI: reusedInterpreter(nodeInterpreters()),
  replay: reusedInterpreter(nodeInterpreters({ jspi: false })),
};
afterAll(() => Object.values(pools).map((pool) => pool.close()));

const reading = (path: string) =>
  ({ id: path, type: "function", function: { name: "read", arguments: JSON.stringify({ path }) } }) as const;

const ODD_REPLIES: Record<string, Partial<Reply>> = {
  go: { message: { role: "assistant", content: "Looking.", tool_calls: [reading("a"), reading("b")] } },
  cut: { finishReason: "length" },
  dies: { stream: { dies: { at: 0.5, withError: true } } },
};

/** An echo, but for a few words. */
const model: Model = {
  name: "echo",
  async chat(request) {
    const text = textOf(request.messages.at(-1));
    if (text === "busy") throw new InjectedError("Slow down.", 429, 0.01);
    return { ...(await echo.chat(request)), ...ODD_REPLIES[text] };
  },
};

const sourceOf = (sdk: string) => readFileSync(new URL(`python/with_${sdk}.py`, import.meta.url), "utf8");

function run(pool: keyof typeof pools, source: string, names: string[]) {
  const budget = { maxSteps: 4, maxTokens: 10_000, maxSeconds: 60 };
  const tasks = names.map((name) => task(name, { budget }));
  return runTasks({ tasks, source, model, interpreters: pools[pool] });
}

test("a file that imports no package gets none", async () => {
  const source = "import sys\ndef run(task): return str([path for path in sys.path if 'whl' in path])";
  expect(await run("JSPI", source, ["[]"])).toMatchObject([{ answer: "[]" }]);
});

test.each([
  ["openai", "JSPI"],
  ["anthropic", "JSPI"],
  ["openai", "replay"],
] as const)("%s works with %s, and all that arrives is valid by its own types", async (sdk, pool) => {
  const source = sourceOf(sdk);
  const names = source.match(/(?<=def )works_\w+/g) ?? [];
  const results = await run(pool, source, names);
  expect(names.length).toBeGreaterThan(4);
  expect(results.map((result, at) => [names[at], result.failure, printed(result)])).toEqual(
    names.map((name) => [name, null, ""]),
  );
  expect(JSON.stringify(results)).not.toContain("sk-private");
});

test.each(["JSPI", "replay"] as const)("with %s, an SDK's calls are traced and budgeted", async (pool) => {
  const [retries, overspends] = await run(pool, sourceOf("openai"), ["retries", "overspends"]);
  expect(retries.trace.map(({ type }) => type)).toEqual([...Array(3).fill("provider_error"), "crash"]);
  expect(retries.failure?.message).toMatch(/^Line \d+: RateLimitError/);
  expect(overspends).toMatchObject({ steps: 4, failure: { kind: "steps" } });
});
