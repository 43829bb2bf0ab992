import { describe, expect, test } from "vitest";
import type { ChatRequest } from "../../../src/models/chat.ts";
import { attemptNotes } from "../../../src/models/real/choice.ts";
import { countUsage } from "../../../src/models/tokens.ts";
import { QUIRKS, type QuirkName } from "../../provider-server/quirks.ts";
import { unsupported } from "../../provider-server/refusals.ts";
import { ERRORS, TEST_KEY } from "../../provider-server/server.ts";
import { GREP, plainLoop, provider, question, recordsInMemory, USAGE } from "./fixture.ts";

const { server, open } = await provider();
const WITH_NO_ANSWER = ["filtered", "lengthWithNoText", "ignoresTools", "callsAsText"];

describe("the plain loop gets its answer", () => {
  // `cutsPrompts` needs a long prompt, and has a test of its own.
  const names = (Object.keys(QUIRKS) as QuirkName[]).filter(
    (name) => ![...WITH_NO_ANSWER, "cutsPrompts"].includes(name),
  );
  test.each(names)("%s", async (name) => {
    server.set({ quirks: [name, "parsesOldArguments"] });
    const { answer, messages } = await plainLoop(open());
    expect(answer).toBe("42");
    const ids = messages.flatMap((message) => message.tool_calls?.map((call) => call.id) ?? []);
    expect(new Set(ids.filter(Boolean)).size).toBe(ids.length);
  });

  test("after Groq's 400 for a malformed call", async () => {
    server.set({
      quirks: ["parsesOldArguments"],
      intercept: (count) => count === 1 && ERRORS.groqToolUseFailed,
    });
    const { answer, messages } = await plainLoop(open());
    expect(answer).toBe("42");
    expect(messages[1]?.tool_calls?.[0]?.function).toEqual({
      name: "grep",
      arguments: expect.stringContaining("<function="),
    });
  });

  test.each(["gpt-4o-mini", "gpt-6-luna"])("on %s, with its own parameters and no refusal", async (model) => {
    expect((await plainLoop(open({ model }))).answer).toBe("42");
    expect(server.chats.map(({ status, body }) => [status, body.temperature])).toEqual(
      Array(3).fill([200, 0]),
    );
  });
});

test("broken arguments reach the harness as the model wrote them", async () => {
  server.set({ quirks: ["brokenArguments"] });
  const { message } = await open().chat({ ...question(), tools: [GREP] });
  expect(message.tool_calls?.[0]?.function.arguments).toBe('{"pattern": "unclosed');
});

test("a tool name that could not be sent back is made legal", async () => {
  const call = { function: { name: "functions.grep<|x|>" } };
  server.set({ answer: async () => ({ message: { tool_calls: [call, {}] } }) });
  const { message } = await open().chat(question());
  expect(message.tool_calls?.map((made) => made.function.name)).toEqual([
    "functions_grep__x__",
    "unnamed_tool",
  ]);
});

test("made-up call ids are the same each time, so the conversation is found in the cache", async () => {
  server.set({ quirks: ["missingIds"] });
  expect((await plainLoop(open())).messages).toEqual((await plainLoop(open())).messages);
});

test("the harness's own fields, an empty tool list and the SDK's headers stay off the wire", async () => {
  await open().chat({ messages: [{ role: "user", content: "Hi", pinned: true }], tools: [] });
  const { body, headers } = server.chats[0] ?? {};
  expect(body).toEqual({
    model: "test-model",
    messages: [{ role: "user", content: "Hi" }],
    temperature: 0,
    max_tokens: 2048,
  });
  expect(Object.keys(headers ?? {}).filter((name) => /^(x-|openai)/.test(name))).toEqual([]);
});

test.each([
  ["filtered", /content filter/],
  ["lengthWithNoText", /cut off/],
] as const)("%s is an empty answer, with a note on the attempt", async (quirk, note) => {
  server.set({ quirks: [quirk] });
  const model = open();
  expect(await model.chat(question())).toMatchObject({ message: { content: "" }, blank: true });
  expect(server.chats).toHaveLength(1);
  expect(attemptNotes(model.statuses.at(-1))).toEqual([
    expect.stringMatching(/^1 reply was empty/),
    expect.stringMatching(note),
  ]);
});

test("missing usage is counted here, and marked", async () => {
  expect(await open().chat(question())).toEqual({
    message: expect.anything(),
    seconds: expect.any(Number),
    usage: USAGE,
    finishReason: "stop",
  });
  server.set({ quirks: ["noUsage"] });
  const reply = await open().chat(question());
  expect(reply).toMatchObject({ estimated: true, usage: countUsage(question(), reply.message) });
});

test.each([
  ["refusesTemperature", "temperature"],
  ["refusesTemperatureInWords", "temperature"],
  ["refusesMaxTokens", "max_tokens"],
] as const)("%s: dropped once, remembered, and noted", async (quirk, parameter) => {
  server.set({ quirks: [quirk] });
  const model = open();
  await plainLoop(model);
  expect(server.chats.map(({ status }) => status)).toEqual([400, 200, 200, 200]);
  expect(attemptNotes(model.statuses.at(-1))).toEqual([expect.stringContaining(parameter)]);
  const { max_tokens, max_completion_tokens } = server.chats.at(-1)?.body ?? {};
  expect(max_tokens ?? max_completion_tokens).toBe(2048);
});

test("a prompt that Ollama cut leaves the run unscored; elsewhere it is a warning", async () => {
  const usage = { prompt_tokens: 5000, completion_tokens: 1, total_tokens: 5001 };
  server.set({ quirks: ["cutsPrompts"], answer: async () => ({ message: { content: "?" }, usage }) });
  const long = question("word ".repeat(5000));
  await expect(open({ provider: "ollama" }).chat(long)).rejects.toThrow(/OLLAMA_CONTEXT_LENGTH/);
  const elsewhere = open();
  await elsewhere.chat(long);
  expect(elsewhere.statuses.at(-1)?.warnings).toEqual([expect.stringContaining("cutting long prompts")]);
});

test("a key that the server echoes does not reach the trace", async () => {
  server.set({ answer: async () => ({ message: { content: `You sent Bearer ${TEST_KEY}` } }) });
  expect((await open().chat(question())).message.content).toBe("You sent Bearer [key]");
});

test("text in one choice and the call in the next are one reply", async () => {
  server.set({ quirks: ["callsInSecondChoice"] });
  expect(await open().chat({ ...question(), tools: [GREP] })).toMatchObject({
    message: { content: "Let me look.", tool_calls: [{ function: { name: "grep" } }] },
    finishReason: "tool_calls",
  });
});

test("a model of any name that asks for no reasoning gets it, in later runs too, until it refuses that", async () => {
  const records = recordsInMemory();
  const run = async (
    quirk: QuirkName | undefined,
    intercept = (_count: number, _body: object): false | ReturnType<typeof unsupported> => false,
  ) => {
    server.requests.length = 0;
    server.set({ quirks: quirk ? [quirk] : [], intercept });
    const model = open({}, { records, cachedSince: Number.POSITIVE_INFINITY });
    await Promise.all(["a", "b", "c"].map((text) => model.chat({ ...question(text), tools: [GREP] })));
    return {
      notes: attemptNotes(model.statuses.at(-1)),
      last: server.chats.at(-1)?.body,
      sent: server.chats.length,
    };
  };
  const sound = { notes: [], last: { reasoning_effort: "none", temperature: 0 } };
  expect(await run("needsNoReasoning")).toMatchObject(sound);
  expect(await run("needsNoReasoning")).toMatchObject({ ...sound, sent: 3 });
  const refuses = (_count: number, body: object) =>
    "reasoning_effort" in body && unsupported("reasoning_effort");
  expect((await run(undefined, refuses)).last).not.toHaveProperty("reasoning_effort");
  expect((await run(undefined, refuses)).sent).toBe(3);
});

test("Gemini 3 keeps its own temperature, unless the harness sets one", async () => {
  const models = ["gemini-2.5-flash", "gemini-3-flash", "google/gemini-3.1-pro"];
  server.set({ models });
  for (const model of models) await open({ model }).chat(question());
  await open({ model: "gemini-3-flash" }).chat({ ...question(), temperature: 0.2 });
  expect(server.chats.map(({ body }) => body.temperature)).toEqual([0, undefined, undefined, 0.2]);
});

test.each([
  ["thoughtSignatures", /"c2lnbmVk".*"skip_thought_signature_validator"/],
  ["reasoningContent", /"reasoning_content":"Let me look.".*"reasoning_content":" "/],
] as const)(
  "%s: an injected call is made good, and the model's own goes back as it came",
  async (quirk, sent) => {
    server.set({ quirks: [quirk] });
    const model = open();
    const own = (await plainLoop(model)).messages.slice(0, 3);
    const call = { id: "injected", type: "function" as const, function: { name: "grep", arguments: "{}" } };
    const request: ChatRequest = {
      messages: [
        ...own,
        { role: "assistant", content: null, tool_calls: [call] },
        { role: "tool", tool_call_id: "injected", content: "43" },
      ],
      tools: [GREP],
    };
    const asWritten = structuredClone(request);
    expect((await model.chat(request)).message.content).toBe("43");
    expect(JSON.stringify(server.chats.at(-1)?.body)).toMatch(sent);
    expect(request).toEqual(asWritten);
  },
);

test("a thinking block is left out once the harness has rewritten what it was bound to", async () => {
  server.set({ quirks: ["boundThinking"] });
  const model = open();
  const [, ...later] = (await plainLoop(model)).messages.slice(0, -1);
  const reply = await model.chat({
    messages: [{ role: "user", content: "Rewritten" }, ...later],
    tools: [GREP],
  });
  expect(reply.message.content).toBe("42");
  expect(server.chats.map(({ status }) => status)).toEqual([200, 200, 200, 400, 200]);
});
