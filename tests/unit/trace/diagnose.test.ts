import { describe, expect, test } from "vitest";
import type { Message } from "../../../src/models/chat.ts";
import { mentions } from "../../../src/trace/detectors/evidence.ts";
import type { Detector } from "../../../src/trace/detectors/finding.ts";
import { diagnose, findingsOf, withFindings } from "../../../src/trace/diagnose.ts";
import type { Fault, MemoryEvent, Trace } from "../../../src/trace/events.ts";
import {
  FOUND,
  filler,
  type Harness,
  loop,
  opening,
  play,
  QUESTION,
  type Scene,
  schema,
  withEvents,
} from "./runs.ts";

const tools = [schema("read")];
const faulty = (kind: Fault["kind"], text: string) => ({ a: { text, fault: { kind, truth: FOUND } } });
const chain = {
  turns: [["a"], ["b"], ["c"], ["d"], ["e"], "37"],
  files: { a: filler("a", 40), b: filler("b", 40), c: filler("c", 40), d: filler("d", 40), e: FOUND },
  maxTokens: 5000,
};

const forgetful =
  (runsTool: boolean): Harness =>
  async ({ chat, call }) => {
    for (;;) {
      await chat(opening(), tools);
      if (runsTool) await call("read", { path: "a" });
    }
  };

const oneTurn: Harness = async ({ chat, call }) => {
  await chat(opening(), tools);
  return call("read", { path: "a" });
};

const firstResultOnly: Harness = async ({ chat, call }) => {
  await chat(opening(), tools);
  const [first] = [await call("read", { path: "b" }), await call("read", { path: "a" })];
  return (await chat([...opening(), { role: "user", content: first }], tools)).content ?? "";
};

const asking =
  (messages: Message[]): Harness =>
  async ({ chat }) =>
    (await chat(messages)).content ?? "";

describe("the first finding", () => {
  test.each<[string, number, Scene]>([
    ["result_lost", 1, { turns: [["a"]], harness: forgetful(true) }],
    ["result_lost", 1, { turns: [["a"]], harness: forgetful(false) }],
    [
      "result_lost",
      1,
      { turns: [["b", "a"], ["a"]], files: { a: FOUND, b: filler("b", 2) }, harness: firstResultOnly },
    ],
    ["stopped_early", 1, { harness: oneTurn }],
    ["question_not_sent", 1, { turns: ["Hello"], harness: asking([{ role: "user", content: "Hi" }]) }],
    ["evidence_cut", 1, { turns: [["a"], "5"], harness: loop({ passOn: (text) => text.slice(0, 15) }) }],
    ["repeated_request", 2, { turns: [["a"], ["a"], "37"] }],
    ["too_many_tools", 1, { turns: [["x"]], harness: loop({ tools: [..."abcdefgh"].map(schema) }) }],
    ["floundering", 1, { turns: [["x"], ["y"], ["z"], "no idea"] }],
    ["huge_result", 1, { files: { a: filler("a", 2000) } }],
    ["huge_result", 1, { ...chain, files: { a: filler("a", 200), b: "b", c: "c" } }],
    ["old_results", 3, chain],
    [
      "look_alike",
      1,
      { turns: [["a"], "5"], files: faulty("look-alike", `doc/x.rst:1:RETRIES = 5\n${FOUND}`) },
    ],
    [
      "believed_lie",
      1,
      { turns: [["a"], "It is `5`, I see."], files: faulty("lie", "src/net.py:12:RETRIES = 5") },
    ],
    ["believed_lie", 1, { turns: [["a"], "unknown"], files: faulty("lie", "another file") }],
    ["stale_result", 1, { turns: [["a"], "5"], files: faulty("stale", "RETRIES = 5") }],
    ["spoiled_result", 1, { turns: [["a"], "unknown"], files: faulty("error", "ERROR: timeout") }],
    ["spoiled_result", 1, { turns: [["a"], "unknown"], files: faulty("cut", "src/net.py:12:RETR") }],
    ["wrong_line", 1, { turns: [["a"], "5"], files: { a: `${FOUND}\nDELAY = 5` } }],
    ["answer_in_sentence", 2, { turns: [["a"], "The value is 37."] }],
    ["answer_in_sentence", 2, { turns: [["a"], "37\nHope that helps!"] }],
    ["answer_replaced", 2, { harness: async (calls) => `{'content': '${await loop()(calls)}'}` }],
    ["empty_answer", 2, { turns: [["a"], ""] }],
    ["unsupported_answer", 2, { turns: [["a"], "12"] }],
    ["unsupported_answer", 1, { turns: ["37"], harness: asking(opening()) }],
    ["unsupported_answer", 0, { harness: async () => "5" }],
    ["broken_rule", 2, { rule: () => "No reading on Sundays." }],
    ["over_budget", 1, { turns: ["37"], maxTokens: 5 }],
  ])("is %s at step %i (case %#)", async (kind, step, scene) => {
    expect(diagnose(await play(scene))[0]).toMatchObject({ kind, step });
  });

  test("is followed by its effects, in order", async () => {
    const found = diagnose(await play({ turns: [["a"]], harness: forgetful(true) }));
    expect(found.map(({ kind, step }) => [kind, step])).toEqual([
      ["result_lost", 1],
      ["repeated_request", 2],
      ["over_budget", 8],
    ]);
    expect(found[0]?.message).toContain('`read(path="a")`');
  });

  test("is a refused request, before the crash that it causes", async () => {
    const trace: Trace = [
      { type: "refused", request: null, message: "No request before it.", line: 14 },
      { type: "crash", message: "RequestError", traceback: "", line: 14 },
    ];
    const found = diagnose(
      await withEvents(trace, { failure: { kind: "crash", message: "" }, answer: null }),
    );
    expect(found.map(({ kind }) => kind)).toEqual(["refused_request", "crash"]);
    expect(found[1]?.message).toContain("line 14");
  });
});

describe("sound harnesses raise nothing", () => {
  const shrink = (messages: Message[]) => {
    for (const old of messages.filter(({ role }) => role === "tool").slice(0, -1)) old.content = "[read]";
  };
  const notebook =
    (note: (result: string) => string): Harness =>
    async ({ chat, call }) => {
      await chat(opening(), tools);
      const content = `${QUESTION}\n${note(await call("read", { path: "a" }))}`;
      return (await chat([{ role: "user", content }], tools)).content ?? "";
    };
  const summarising: Harness = async ({ chat, call }) => {
    const reply = await chat(opening(), tools);
    const summary = await chat([{ role: "user", content: `Shorten: ${await call("read", { path: "a" })}` }]);
    const result: Message = {
      role: "tool",
      tool_call_id: reply.tool_calls?.[0]?.id,
      content: summary.content,
    };
    return (await chat([...opening(), reply, result], tools)).content ?? "";
  };
  const checking: Harness = ({ chat, call }) =>
    loop()({ chat, call: (name, args) => call(name, args).then(() => call(name, { path: "./a" })) });

  test.each<[string, Scene]>([
    ["the plain loop", {}],
    ["two calls at once", { turns: [["b", "a"], "37"] }],
    ["a retry after an error", { turns: [["x"], ["x"], ["a"], "37"] }],
    ["shrinking old results", { ...chain, harness: loop({ beforeStep: shrink }) }],
    ["results as JSON in a user message", { harness: notebook((result) => JSON.stringify({ result })) }],
    ["results in the harness's own words", { harness: notebook(() => "It says 37") }],
    ["a summary by a second conversation", { turns: [["a"], "It is 37", "37"], harness: summarising }],
    [
      "a lie that was caught",
      { files: { ...faulty("lie", "RETRIES = 5"), "./a": FOUND }, harness: checking },
    ],
    ["no model at all", { harness: async ({ call }) => (await call("read", { path: "a" })).slice(-2) }],
  ])("%s", async (_, scene) => {
    const result = await play(scene);
    expect(result.passed).toBe(true);
    expect(diagnose(result)).toEqual([]);
  });
});

describe("a memory task", () => {
  const use = (action: MemoryEvent["action"], text: string, error?: string): MemoryEvent => ({
    type: "memory",
    action,
    key: "k",
    text,
    error,
    line: 3,
  });
  test.each<[string, MemoryEvent[], MemoryEvent[], string]>([
    ["memory_full", [use("save", "RETRIES is 37", "Memory is full.")], [], "unknown"],
    ["memory_full", [use("save", "is 5"), use("save", "is 37", "Full.")], [use("get", "is 5")], "5"],
    ["not_saved", [], [], "unknown"],
    ["not_saved", [use("save", "RETRIES is 37"), use("delete", "")], [], "unknown"],
    ["outdated_memory", [use("save", "RETRIES is 5")], [use("get", "RETRIES is 5")], "5"],
    ["not_recalled", [use("save", "RETRIES is 37")], [], "unknown"],
    ["memory_read_only", [use("save", "is 37")], [use("get", "is 37"), use("save", "x", "Read-only.")], "x"],
  ])("is diagnosed as %s (case %#)", async (kind, first, second, text) => {
    const trace: Trace = [
      { type: "session", session: 1, question: "RETRIES is 5. No, it is 37." },
      ...first,
      { type: "session", session: 2, question: QUESTION },
      ...second,
      { type: "answer", text },
    ];
    expect(diagnose(await withEvents(trace))[0]?.kind).toBe(kind);
  });
});

test("a problem's own detectors and failed checks diagnose a result, which keeps what they found", async () => {
  const own: Detector = () => ({ kind: "own", title: "Our own", at: 1, message: "Found." });
  const checks = [
    { name: "tests pass", passed: false, reason: "Two tests fail." },
    { name: "the report is true", passed: true, reason: "It is." },
  ];
  const repeating = await play({ turns: [["a"], ["a"], "DONE"] });
  const result = { ...repeating, checks, failure: { kind: "check" as const, message: "Failed." } };
  const stored = JSON.parse(JSON.stringify(withFindings(result, [own])));
  expect(findingsOf(stored).map(({ title, message }) => [title, message])).toEqual([
    ["Our own", "Found."],
    ["A check failed: tests pass", "Two tests fail."],
  ]);
});

test("an evaluator is diagnosed for its verdict alone", async () => {
  const judged = { run: await play(), why: "It is sound." };
  const result = await withEvents([{ type: "answer", text: "False" }], { judged, expected: "True" });
  expect(diagnose(result).map(({ kind }) => kind)).toEqual(["wrong_verdict"]);
});

test.each([
  ["x = 3.10", "3.1", false],
  ["x = 3.1.", "3.1", true],
  ["x = 1.3", "3", false],
  ["a.py:37:x = 1", "37", false],
  ["37: x = 1", "37", false],
  ['requires = ">=3.10"', ">=3.10", true],
  ["mode = (A|B)", "(a|b)", true],
])("%s states %s: %s", (text, value, stated) => {
  expect(mentions(text, value)).toBe(stated);
});
