import { describe, expect, test } from "vitest";
import { attemptNotes } from "../../../src/models/real/choice.ts";
import { countUsage } from "../../../src/models/tokens.ts";
import { QUIRKS, type QuirkName } from "../../provider-server/quirks.ts";
import { ERRORS, TEST_KEY } from "../../provider-server/server.ts";
import { GREP, plainLoop, provider, question, USAGE } from "./fixture.ts";

const { server, open } = await provider();
const WITH_NO_ANSWER = ["filtered", "lengthWithNoText", "ignoresTools"];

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
  expect((await model.chat(question())).message).toEqual({ role: "assistant", content: "" });
  expect(attemptNotes(model.statuses.at(-1))).toEqual([expect.stringMatching(note)]);
});

test("missing usage is counted here, and marked", async () => {
  expect(await open().chat(question())).toEqual({
    message: expect.anything(),
    seconds: expect.any(Number),
    usage: USAGE,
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
