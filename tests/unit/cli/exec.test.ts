import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { commandHarness } from "../../../src/cli/exec/index.ts";
import { serveTask } from "../../../src/cli/exec/task-server.ts";
import { loadRepository } from "../../../src/cli/repository.ts";
import { runTasks } from "../../../src/engine/run-tasks.ts";
import { loadProblem } from "../../../src/problems/load.ts";
import { readTraceFile } from "../../../src/trace/trace-file.ts";
import { nodeInterpreters } from "../../../src/workers/node/interpreters.ts";
import { echo, task } from "../engine/scripted-run.ts";

const folder = mkdtempSync(join(tmpdir(), "exec-"));
afterAll(() => rmSync(folder, { recursive: true }));
const draw = { repository: await loadRepository(), seed: 1, hidden: false };

async function runOne(command: string, { maxSeconds = 60, startUpSeconds = 60 } = {}) {
  const given = { command, problem: await loadProblem("01"), draw, startUpSeconds };
  const tasks = [task("hello", { budget: { maxSteps: 2, maxTokens: 1000, maxSeconds } })];
  const [result] = await runTasks({
    tasks,
    model: echo,
    ...(await commandHarness(given, nodeInterpreters())),
  });
  return result;
}

const CHAT = `await fetch(process.env.OPENAI_BASE_URL + "/chat/completions", { method: "POST",
  headers: { authorization: "Bearer " + process.env.OPENAI_API_KEY },
  body: JSON.stringify({ messages: [{ role: "user", content: "x" }] }) });`;
const node = (code: string) => `"${process.execPath}" --input-type=module -e '${code}'`;

test("a program solves 02 through the endpoint and MCP, with no key in its sight, and its trace is saved", () => {
  const saved = join(folder, "trace.json");
  const command = `"${process.execPath}" tests/unit/cli/mcp-agent.mjs`;
  const secrets = { OPENAI_API_KEY: "real-secret", COPY: "real-secret", GEMINI_API_KEY: "other-secret" };
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ["src/cli/main.ts", "run", "02", "--exec", command, "--json", "--save", saved],
    { encoding: "utf8", env: { HOME: folder, MINE: "kept", ...secrets } },
  );
  expect(status, stderr + stdout.slice(0, 2000)).toBe(0);
  const [first] = JSON.parse(stdout).tasks;
  const env = JSON.parse(first.trace[0].text);
  expect(stdout).not.toContain("-secret");
  expect(env.MINE).toBe("kept");
  expect(JSON.parse(env.HARNESS_LAB_TASK)).toEqual({
    problem: "02",
    budget: { max_steps: 8, max_tokens: 25_000, max_seconds: 30, max_context: null },
  });
  expect(readTraceFile(JSON.parse(readFileSync(saved, "utf8"))).task.trace).toEqual(first.trace);
});

test.each([
  ["is missing", "no-such-command-here", {}, "crash", /status 127.*not found/],
  ["floods its output", "yes", {}, "crash", /wrote more than/],
  ["never calls the model", "sleep 100", { startUpSeconds: 0.2 }, "time", /neither ended nor called/],
  [
    "hangs after a step",
    node(`${CHAT} setInterval(() => {}, 99);`),
    { maxSeconds: 0.3 },
    "time",
    /still running/,
  ],
  ["calls without end", node(`for (;;) ${CHAT}`), {}, "steps", /asked for step 3/],
])("a command that %s fails with the cause", async (_, command, limits, kind, message) => {
  expect((await runOne(command, limits)).failure).toEqual({ kind, message: expect.stringMatching(message) });
});

test("stdin is the question, stdout the answer, and children do not outlive the task", async () => {
  const result = await runOne("sleep 100 & echo $! >&2; cat");
  expect(result.failure).toBeNull();
  const state = () =>
    spawnSync("ps", ["-o", "stat=", "-p", result.trace[0].text.trim()], { encoding: "utf8" }).stdout;
  await expect.poll(state, { timeout: 20_000 }).toMatch(/^\s*(Z.*\s*)?$/);
});

test("the endpoint refuses a wrong token, a web page and a broken body, and ends with the task", async () => {
  const { origin, token, close } = await serveTask(() => Promise.reject(new Error("It reached the engine.")));
  const post = async (path: string, headers: Record<string, string>, body = "{}") =>
    (await fetch(origin + path, { method: "POST", headers, body })).status;
  expect([
    await post("/v1/messages", { "x-api-key": "wrong" }),
    await post("/mcp/wrong", {}),
    await post(`/mcp/${token}`, { origin: "https://example.com" }),
    await post("/v1/messages", { "x-api-key": token }, "{"),
  ]).toEqual([401, 401, 403, 400]);
  close();
  await expect(post("/", {})).rejects.toThrow("fetch failed");
});

test.each([
  ["06", /needs an evaluator/],
  ["09", /needs `memory`/],
])("%s says why it needs a Python file", async (id, why) => {
  const given = { command: "true", problem: await loadProblem(id), draw };
  await expect(commandHarness(given, nodeInterpreters())).rejects.toThrow(why);
});

test("a crash is named by its exception, not by what the runtime prints after it", async () => {
  const { failure } = await runOne(node(`throw new RangeError("too far")`));
  expect(failure?.message).toBe("The command exited with status 1: RangeError: too far");
});
