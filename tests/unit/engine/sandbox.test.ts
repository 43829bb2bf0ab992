import { describe, expect, test } from "vitest";
import { runTasks } from "../../../src/engine/run-tasks.ts";
import { recallTask } from "../../../src/problems/notes/recall.ts";
import { printed } from "../../../src/workers/cells/cell.ts";
import { nodeInterpreters } from "../../../src/workers/node/interpreters.ts";
import { NO_TOOLS } from "../../../src/worlds/tools.ts";
import { echo, runCases, task } from "./scripted-run.ts";

const failure = (kind: string, message: RegExp) => ({ kind, message: expect.stringMatching(message) });
const pools = { JSPI: nodeInterpreters(), replay: nodeInterpreters({ jspi: false }) };

describe.each(Object.entries(pools))("with %s", (_, interpreters) => {
  const run = (source: string, tasks = [task("a")]) => runTasks({ tasks, source, model: echo, interpreters });

  test("calls are synchronous, and each event is recorded once, with its line", async () => {
    const source = `from harness import llm, tools
def run(task):
    print("before")
    found = tools.call("grep", {"pattern": task.question})
    print(found)
    return llm.chat([{"role": "user", "content": task.question}]).content
`;
    const results = await run(source, [task("a"), task("b")]);
    expect(results.map((result) => result.passed)).toEqual([true, true]);
    expect(results[1].trace).toMatchObject([
      { type: "print", text: "before\n" },
      { type: "tool", line: 4, result: 'grep {"pattern":"b"}' },
      { type: "print", text: 'grep {"pattern":"b"}\n' },
      { type: "model", line: 6, step: 1 },
      { type: "answer", text: "b" },
    ]);
    const [saved] = await run(`\uFEFF${source.replaceAll("\n", "\r\n")}`, [task("b")]);
    expect(saved.trace).toEqual(results[1].trace);
  });

  test("no budget can be dodged by catching an exception", async () => {
    const forever = (call: string) => `while True:\n  try:\n    ${call}\n  except BaseException:\n    pass`;
    const results = await runCases(interpreters, {
      steps: forever("say('x')"),
      tokens: forever("say('word ' * 2000)"),
      tools: forever("tools.call('a', {})"),
      refused: "while True:\n  try: llm.chat([])\n  except Exception: pass",
      hundred: "for _ in range(100): tools.call('a', {})",
    });
    expect(results.steps).toMatchObject({ steps: 3, failure: { kind: "steps" } });
    expect(results.tokens).toMatchObject({ steps: 0, failure: { kind: "tokens" } });
    expect(results.tools.failure).toEqual(failure("rule", /100 tool calls/));
    expect(results.refused.failure).toEqual(failure("rule", /refused/));
    expect(results.hundred.passed).toBe(true);
  });

  test("tasks side by side keep their own state, clock and dice", async () => {
    const steady = `import uuid
seen = (random.random(), time.time(), str(uuid.uuid4()))
assert say(repr(seen)) == repr(seen)
open("note", "a").write(task.question)
tools.call("a", {})
assert open("note").read() == task.question
print(random.random())`;
    const patch = "tools.call = llm.chat = None";
    const together = await runCases(interpreters, { patch, one: steady, two: steady });
    const alone = await runCases(interpreters, { two: steady });
    expect([together.one.failure, together.two.failure]).toEqual([null, null]);
    expect(printed(together.two)).toBe(printed(alone.two));
    expect(printed(together.one)).not.toBe(printed(together.two));
  });

  test("a task that kills Python crashes alone, and the others are not charged for it", async () => {
    const results = await runCases(interpreters, {
      before: "say('x'); say('y')",
      recursion: "say('x')\nglobal g\ndef g(k=0): functools.partial(g, k=1)()\ng()",
      exit: "os._exit(1)",
      after: "pass",
    });
    expect(results.recursion.failure).toEqual(failure("crash", /recursion/));
    expect(results.exit.failure).toEqual(failure("crash", /Python itself stopped/));
    expect([results.before, results.after]).toMatchObject([
      { passed: true, steps: 3 },
      { passed: true, steps: 1 },
    ]);
  });

  test("only memory reaches the second session, where it is read-only", async () => {
    const source = `import builtins, os
from harness import memory, MemoryFull, MemoryReadOnly
def run(task):
    if task.session == 1:
        builtins.smuggled = 1
        open("/tmp/smuggled", "w").close()
        memory.save("gone", "x" * 6)
        memory.delete("gone")
        memory.save("k", "x" * 9)
        memory.save("k", task.question)
        try: memory.save("more", "xxx")
        except MemoryFull as error: print(error)
        return None
    assert not hasattr(builtins, "smuggled") and not os.path.exists("/tmp/smuggled")
    assert memory.keys() == ["k"] and memory.get("more") is None
    try: memory.delete("k")
    except MemoryReadOnly as error: print(error)
    return memory.get("k")
`;
    const lookup = { question: "Colour?", expected: "blue", budget: task("").budget, toolbox: NO_TOOLS };
    const [result] = await run(source, [recallTask(lookup, "blue", 10)]);
    expect(result.failure).toBeNull();
    expect(printed(result)).toMatch(/need 7 characters, but only 5 of memory's 10 are free.*\n.*read-only/);
  });
});

describe("what learners really do", () => {
  const interpreters = pools.JSPI;

  test("a hanging harness fails on time, and the run gives up", async () => {
    const each = { budget: { maxSteps: 3, maxTokens: 1000, maxSeconds: 1 } };
    const results = await runCases(
      interpreters,
      {
        busy: "while True: pass",
        polling: "while True: time.sleep(0.01)",
        loud: "while True: print(0)",
        fourth: "while True: pass",
      },
      { each },
    );
    for (const hung of [results.busy, results.polling, results.loud]) {
      expect(hung.failure).toEqual(failure("time", /still busy after 1 seconds/));
    }
    expect(results.fourth.failure).toEqual(failure("time", /^Not run.* task 1, 2, 3\./));
  });

  test("each mistake gets its own message", async () => {
    const results = await runCases(interpreters, {
      print: "print('x' * 10**8)",
      memory: "held = []\nwhile True: held.append(b'x' * 10**7)",
      input: "input('n?')",
      requests: "import requests",
      exit: "sys.exit(0)",
      response: "llm.chat([llm.chat([{'role': 'user', 'content': 'x'}])])",
      orphan: "llm.chat([{'role': 'tool', 'tool_call_id': 'a', 'content': 'x'}])",
      huge: "say('x' * 10**7)",
      environment: "import js\nprint(list(js.Object.keys(js.process.env)))",
    });
    expect(results.print.trace[0]).toEqual({ type: "print", text: "x".repeat(20_000), capped: true });
    expect(results.memory.failure).toEqual(failure("crash", /ran out of memory/));
    expect(results.input.failure).toEqual(failure("crash", /no keyboard/));
    expect(results.requests.failure).toEqual(failure("crash", /Only the standard library and `harness`/));
    expect(results.exit.failure).toEqual(failure("crash", /called `exit`/));
    expect(results.response.failure).toEqual(failure("crash", /Append `resp.message`/));
    expect(results.orphan).toMatchObject({ steps: 0, failure: failure("crash", /^Line 5: RequestError/) });
    expect(results.huge.failure).toEqual(failure("crash", /The limit is 8,000,000/));
    expect(results.environment.failure).toBeNull();
    expect(printed(results.environment)).not.toContain("PATH");
  });

  test("a file of the wrong shape is told what is wrong, and where", async () => {
    const shapes: [string, number | null, RegExp][] = [
      ["x = 1\nprint(“hi”)", 2, /U\+201C.*left double quotation mark/],
      ["x =\u00a01", 1, /no-break space/],
      ["if x:\n        a\n\tb", 3, /tabs and spaces/],
      ["", null, /no function called `run`/],
      ["\nasync def run(task): ...", 2, /as a string, but it returned None/],
      ["def run(): ...", 1, /one argument/],
      ["def run(task): ...", 1, /as a string, but it returned None/],
      ["def run(task): return 3", 1, /as a string, but it returned a value of type int/],
      ["import json\ndef run(task):\n    json.loads('')", 3, /JSONDecodeError/],
    ];
    const interpreter = await interpreters.take();
    const host = {
      serve: async () => ({ halt: true }) as const,
      print() {},
      charge() {},
      secondsLeft: () => 60,
    };
    const input = { question: "a", session: 1, needsAnswer: true, budget: task("a").budget };
    for (const [source, line, message] of shapes) {
      const ending = await interpreter.run({ driver: "task", source, input }, host);
      expect(ending).toMatchObject({ type: "crashed", line, message: expect.stringMatching(message) });
      expect(JSON.stringify(ending)).not.toContain("/lab/");
    }
    interpreter.close();
  });

  test("nothing of one run is left for the next", async () => {
    await runCases(interpreters, { first: "builtins.left = 1" });
    expect((await runCases(interpreters, { next: "assert not hasattr(builtins, 'left')" })).next.passed).toBe(
      true,
    );
  });

  test("the model's seconds never count, its failure gives no score, and Stop rejects", async () => {
    const slow = { name: "slow", chat: async (request) => ({ ...(await echo.chat(request)), seconds: 61 }) };
    expect((await runCases(interpreters, { a: "pass" }, { model: slow })).a.failure).toBeNull();

    const down = { name: "down", chat: () => Promise.reject(new Error("provider down")) };
    const catching = "try: say('x')\nexcept BaseException: pass";
    await expect(runCases(interpreters, { a: catching }, { model: down })).rejects.toThrow("provider down");

    const stop = new AbortController();
    const toolbox = { schemas: [], call: () => ({ text: String(setTimeout(() => stop.abort(), 50)) }) };
    const looping = { a: "tools.call('go', {})\nwhile True: pass" };
    await expect(runCases(interpreters, looping, { signal: stop.signal, each: { toolbox } })).rejects.toThrow(
      /abort/,
    );
  });
});
