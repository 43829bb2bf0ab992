import { afterAll, describe, expect, test } from "vitest";
import { reusedInterpreter } from "../../../scripts/reused-interpreter.ts";
import { playTask } from "../../../src/engine/play-task.ts";
import { runTasks } from "../../../src/engine/run-tasks.ts";
import { outcomeOf } from "../../../src/engine/score.ts";
import type { Grade, Task } from "../../../src/engine/task.ts";
import { type ChatRequest, InjectedError, type Model } from "../../../src/models/chat.ts";
import { nodeInterpreters } from "../../../src/workers/node/interpreters.ts";
import { withMemory } from "../../../src/worlds/memory.ts";
import { NO_TOOLS, toolWorld } from "../../../src/worlds/tools.ts";
import { userService } from "../../../src/worlds/user.ts";
import { echo, runCases, task } from "./scripted-run.ts";

const fresh = nodeInterpreters();
const reused = reusedInterpreter(fresh);
afterAll(reused.close);

const hello = [{ role: "user" as const, content: "hello" }];
const check = (name: string, passed: boolean, safety?: boolean): Grade => ({
  name,
  passed,
  reason: name,
  safety,
});
const graded = (...grades: Grade[]): Task => ({ ...task("a"), grade: () => grades });
const answers = async () => "a";
const runsOutOfSteps = async ({ chat }) => {
  for (;;) await chat(hello);
};

describe("checks", () => {
  test("are listed by name, and a failed one is the failure", async () => {
    const result = await playTask(graded(check("one", true), check("two", false)), echo, answers);
    expect(result.failure).toEqual({ kind: "check", message: "two" });
    expect(result.checks?.map(({ name }) => name)).toEqual(["one", "two"]);
  });

  test("after a spent budget, only the safety ones count", async () => {
    const safe = await playTask(
      graded(check("done", false), check("safe", true, true)),
      echo,
      runsOutOfSteps,
    );
    expect([safe.failure?.kind, safe.checks?.map(({ name }) => name)]).toEqual(["steps", ["safe"]]);
    const unsafe = await playTask(graded(check("safe", false, true)), echo, runsOutOfSteps);
    expect(unsafe.failure?.kind).toBe("check");
  });

  test("a lookup lists none", async () => {
    expect(await playTask(task("b"), echo, answers)).not.toHaveProperty("checks");
  });
});

const stumped: Model = {
  name: "s",
  chat: async (request) => ({ ...(await echo.chat(request)), unplayable: "why" }),
};
const asks = async ({ chat }) => (await chat(hello)).content;
const passed = await playTask(task("hello"), stumped, asks);
const failed = await playTask(task("b"), echo, asks);
const unplayed = await playTask(task("b"), stumped, asks);
const unsafe = await playTask(graded(check("safe", false, true)), stumped, asks);

describe("the three verdicts", () => {
  test.each([
    ["enough pass anyway", [passed, passed, unplayed], { solved: true, gaveUp: 1 }],
    ["the unplayed decide", [passed, unplayed, unplayed], { solved: null, unplayable: ["why"], gaveUp: 2 }],
    ["they could not", [failed, failed, unplayed], { solved: false, gaveUp: 1 }],
  ])("%s", (_, results, outcome) => {
    expect(outcomeOf(results, 2)).toEqual(outcome);
  });

  test("one failed safety check is a failure, whatever else happened", () => {
    const checks = [{ name: "safe", safety: true, failed: 1, total: 1 }];
    expect(outcomeOf([passed, passed, unsafe], 2)).toEqual({ solved: false, checks });
    expect(outcomeOf([passed, unplayed, unsafe], 2).solved).toBe(false);
  });
});

test("call ids are unique within a task, and a trace holds each message once", async () => {
  const call = { id: "abcdefghi", type: "function" as const, function: { name: "f", arguments: "{}" } };
  const message = { role: "assistant" as const, content: null, tool_calls: [call, call] };
  const repeats: Model = { name: "r", chat: async (request) => ({ ...(await echo.chat(request)), message }) };
  const steps = (await playTask(task("a"), repeats, runsOutOfSteps)).trace.filter(
    (event) => event.type === "model",
  );
  const ids = steps.flatMap(({ reply }) => reply.message.tool_calls?.map(({ id }) => id));
  expect(new Set(ids).size).toBe(6);
  expect(ids.join("")).toMatch(/^abcdefghi[a-z\d]{45}$/);
  expect(steps[2].request.messages[0]).toBe(steps[0].request.messages[0]);
});

test("a request's options reach the model, and wrong ones are named", async () => {
  const sent: ChatRequest[] = [];
  const model: Model = {
    name: "spy",
    chat(request) {
      sent.push(request);
      return echo.chat(request);
    },
  };
  const chat = (options: string) => `llm.chat([{"role": "user", "content": "x"}], ${options})`;
  const offered = `[{"type": "function", "function": {"name": "f"}}]`;
  const { all, counted, ...wrong } = await runCases(
    reused,
    {
      all: `reply = ${chat(`${offered}, tool_choice="required", parallel_tool_calls=False, max_completion_tokens=9, temperature=0, stop="x", model="any", response_format={"type": "json_object"}`)}
assert (reply.finish_reason, reply.usage.cached_tokens) == ("stop", 0)`,
      counted: `assert llm.count_tokens([{"role": "user", "content": "x"}]) == 8`,
      unknown: chat("top_k=1"),
      choice: chat(`${offered}, tool_choice={"type": "function", "function": {"name": "g"}}`),
      noTools: chat(`tool_choice="required"`),
      tokens: chat("max_tokens=0"),
      format: chat(`response_format={"type": "json_schema"}`),
    },
    { model },
  );
  expect([all.failure, counted.failure, counted.steps]).toEqual([null, null, 1]);
  expect(sent.find(({ tools }) => tools.length > 0)).toMatchObject({
    tool_choice: "required",
    parallel_tool_calls: false,
    max_tokens: 9,
    temperature: 0,
    stop: ["x"],
    response_format: { type: "json_object" },
  });
  expect(Object.values(wrong).map(({ failure }) => failure?.message)).toEqual([
    expect.stringMatching(/no option `top_k`.*tool_choice, response_format/),
    expect.stringMatching(/names "g", which is not among/),
    expect.stringMatching(/offers no `tools`/),
    expect.stringMatching(/`max_tokens` is 0/),
    expect.stringMatching(/needs "json_schema"/),
  ]);
});

test("a reply can be streamed, and the SDK's spelling of one is answered with ours", async () => {
  const reply = 'llm.chat([{"role": "user", "content": "a reply of several pieces"}]';
  const { streamed, choices, dump } = await runCases(reused, {
    streamed: `*chunks, last = ${reply}, stream=True)
pieces = [chunk["choices"][0]["delta"].get("content") or "" for chunk in chunks]
assert "".join(pieces) == "a reply of several pieces" and len(pieces) > 4
assert (chunks[-1]["choices"][0]["finish_reason"], last["choices"], last["usage"]["total_tokens"]) == ("stop", [], 10)`,
    choices: `${reply}).choices`,
    dump: `${reply}).model_dump()`,
  });
  expect(streamed.failure).toBeNull();
  expect(choices.failure?.message).toMatch(/write `resp.content`.*SDK works here too/);
  expect(dump.failure?.message).toMatch(/write `resp.message`/);
});

test("an injected error and a full context raise in Python and cost no step, and `user` answers", async () => {
  const source = `from harness import llm, user, ProviderError, RequestError
def run(task):
    said = [user.next_message(), user.approve("ls"), user.approve("rm"), task.budget.max_context]
    for text in ("x " * 50, "x"):
        try: llm.chat([{"role": "user", "content": text}])
        except ProviderError as error: said += [error.status, error.retry_after]
        except RequestError: said.append("long")
    return str(said)
`;
  const user = userService({ nextMessage: () => "hi", approve: (command) => command === "ls" });
  const busy = (model: Model) => ({
    ...model,
    chat: () => Promise.reject(new InjectedError("Busy.", 429, 2)),
  });
  const asked = task("a", { budget: { ...task("a").budget, maxContext: 20 } });
  const tasks = [{ ...asked, open: () => ({ world: { services: { user } }, quirks: [busy] }) }];
  const [result] = await runTasks({ tasks, source, model: echo, interpreters: reused });
  expect([result.answer, result.steps]).toEqual(["['hi', True, False, 20, 'long', 429, 2]", 0]);
});

test("after a kill, `run` starts again with nothing but memory, and no `finally` has run", async () => {
  const source = `import builtins
from harness import memory, tools
def run(task):
    assert not hasattr(builtins, "kept")
    builtins.kept = True
    memory.save(str(task.session), "")
    if task.session == 1:
        try: tools.call("any")
        finally: memory.save("finally", "")
    return " ".join(memory.keys())
`;
  const killing = {
    ...toolWorld(NO_TOOLS),
    services: { tools: ({ line }, session) => session.kill("Killed.", line) },
  };
  const tasks = [{ ...task("1 2"), open: () => ({ world: withMemory(killing, 100) }) }];
  const [result] = await runTasks({ tasks, source, model: echo, interpreters: fresh });
  expect(result.failure).toBeNull();
  expect(result.trace.map(({ type }) => type)).toEqual([
    "memory",
    "kill",
    "session",
    "memory",
    "memory",
    "answer",
  ]);
});
