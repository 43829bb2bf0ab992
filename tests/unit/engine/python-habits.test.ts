/** Python as people write it. Each case asserts what CPython gives. */
import { readFileSync } from "node:fs";
import { afterAll, describe, expect, test } from "vitest";
import { reusedInterpreter } from "../../../scripts/reused-interpreter.ts";
import { runTasks } from "../../../src/engine/run-tasks.ts";
import { printed } from "../../../src/workers/cells/cell.ts";
import { nodeInterpreters } from "../../../src/workers/node/interpreters.ts";
import { echo, task } from "./scripted-run.ts";

const source = readFileSync(new URL("python/habits.py", import.meta.url), "utf8");
const budget = { maxSteps: 10, maxTokens: 1000, maxSeconds: 60 };
const casesStarting = (prefix: string) => source.match(new RegExp(`(?<=def )${prefix}\\w+`, "g")) ?? [];

describe.each([
  ["JSPI", true],
  ["replay", false],
])("with %s", (_, jspi) => {
  const interpreters = reusedInterpreter(nodeInterpreters({ jspi }));
  afterAll(interpreters.close);
  const run = (names: string[], file = source) =>
    runTasks({ tasks: names.map((name) => task(name, { budget })), source: file, model: echo, interpreters });

  test("work that fans out and joins gives CPython's result, and prints nothing more", async () => {
    const names = casesStarting("works_");
    const results = await run(names);
    expect(names.length).toBeGreaterThan(10);
    expect(results.map((result, at) => [names[at], result.failure, printed(result)])).toEqual(
      names.map((name) => [name, null, ""]),
    );
  });

  test("`run` may be async", async () => {
    const file = `import asyncio
from harness import llm
async def run(task):
    await asyncio.sleep(0)
    return llm.chat([{"role": "user", "content": task.question}]).content`;
    expect(await run(["a", "b"], file)).toMatchObject([{ passed: true }, { passed: true }]);
  });

  test("a wait that can never end says so at once, at its line", async () => {
    const results = await run(casesStarting("stuck_"));
    expect(results).toHaveLength(4);
    for (const { failure } of results)
      expect(failure).toEqual({ kind: "crash", message: expect.stringMatching(/^Line \d+: .* can never/) });
  });

  test("an exception in a thread is printed once, and the task goes on", async () => {
    const [result] = await run(["thread_raises"]);
    expect(result.passed).toBe(true);
    expect(printed(result).match(/Exception in thread|KeyError: 'lost'/g)).toHaveLength(2);
  });

  test("tasks side by side keep their own handlers, streams and environment", async () => {
    const results = await run(["own_state", "own_state", "own_state"]);
    expect(results.map(({ failure }) => failure)).toEqual([null, null, null]);
    expect(results.map(printed)).toEqual(Array(3).fill("one\nINFO:root:two\n"));
  });

  test.skipIf(jspi)("another payload is a warning, and another call ends the task", async () => {
    const [payload, call, none] = await run(["other_payload", "other_call", "no_call"]);
    expect(payload.passed).toBe(true);
    expect(printed(payload).match(/not repeatable.* line \d+ sent something else/g)).toHaveLength(1);
    for (const { failure } of [call, none]) expect(failure?.message).toMatch(/it made other calls/);
  });
});
