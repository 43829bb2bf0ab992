import { expect, test } from "vitest";
import { RefusedRequest, type RequestOptions } from "../../../src/models/chat.ts";
import { attemptNotes } from "../../../src/models/real/choice.ts";
import { requestHash } from "../../../src/models/real/reply-cache.ts";
import { unsupported } from "../../provider-server/refusals.ts";
import { GREP, provider, question, recordsInMemory, USAGE } from "./fixture.ts";

const { server, open } = await provider();

const OPTIONS: Required<RequestOptions> = {
  tool_choice: { type: "function", function: { name: "grep" } },
  response_format: { type: "json_object" },
  parallel_tool_calls: false,
  max_tokens: 50,
  temperature: 0.7,
  stop: ["Observation:"],
};
const request = { ...question("Reply in JSON."), tools: [GREP] };

test("each option reaches the server, and has its own place in the cache", async () => {
  const records = recordsInMemory();
  const each = Object.entries(OPTIONS).map(([name, value]) => ({ [name]: value }));
  for (const options of [{}, ...each, OPTIONS]) {
    await open({}, { records }).chat({ ...request, ...options });
    expect(server.chats.at(-1)?.body).toMatchObject(options);
    const reordered = Object.fromEntries(Object.entries(options).reverse());
    expect((await open({}, { records }).chat({ ...reordered, ...request })).cached).toBe(true);
  }
  expect(server.chats).toHaveLength(8);
});

test("a request without options has the key under which version 1 stored its reply", async () => {
  const openai = { provider: "openai", baseUrl: "https://api.openai.com/v1", model: "gpt-4o-mini", key: "" };
  expect(await requestHash(openai, question())).toBe(
    "e90897505b5ebd701e87c80a4024b4c5282e2e51946e6f750ad5ec3b05218fb8",
  );
});

test("max_tokens goes under the model's own name for it, and never raises the limit", async () => {
  for (const max_tokens of [50, 100_000])
    await open({ model: "gpt-6-luna" }).chat({ ...request, max_tokens });
  expect(server.chats.map(({ status, body }) => [status, body.max_completion_tokens])).toEqual([
    [200, 50],
    [200, 2048],
  ]);
});

test("asking again with a temperature gives another sample, and the next run gets both from the cache", async () => {
  server.set({ answer: async () => ({ message: { content: `Sample ${server.chats.length}` } }) });
  const records = recordsInMemory();
  for (const model of [open({}, { records }), open({}, { records })]) {
    const sample = async () => (await model.chat({ ...question(), temperature: 1 })).message.content;
    expect([await sample(), await sample()]).toEqual(["Sample 1", "Sample 2"]);
  }
});

test("the reason for finishing and the cached tokens come back, from our cache too", async () => {
  const usage = { ...USAGE, prompt_tokens_details: { cached_tokens: 768 } };
  const body = { choices: [{ message: { content: "" }, finish_reason: "length" }], usage };
  server.set({ intercept: (count) => count === 1 && { status: 200, body }, quirks: ["stopBesideCalls"] });
  const model = open();
  for (const cached of [undefined, true]) {
    const reply = await model.chat({ ...question(), max_tokens: 1 });
    expect([reply.finishReason, reply.usage.cached_tokens, reply.cached]).toEqual(["length", 768, cached]);
  }
  // The harness's own limit cut it, so the provider is not blamed.
  expect(attemptNotes(model.statuses.at(-1))).toEqual([]);
  expect((await model.chat(request)).finishReason).toBe("tool_calls");
});

test("options that a server refuses are left out, noted, and kept to as far as they can be", async () => {
  const refused = ["stop", "tool_choice", "parallel_tool_calls", "response_format"];
  const call = { function: { name: "grep", arguments: "{}" } };
  server.set({
    intercept: (_count, body) => refused.filter((name) => name in body).map(unsupported)[0],
    answer: async () => ({
      message: { content: "Action: grep Observation: made up", tool_calls: [call, call] },
    }),
  });
  const model = open();
  const other = { ...GREP, function: { name: "other" } };
  const { message } = await model.chat({ ...request, ...OPTIONS, tools: [other, GREP] });
  expect(message).toMatchObject({ content: "Action: grep ", tool_calls: [call] });
  expect(server.chats.at(-1)?.body.tools).toEqual([GREP]);
  expect(model.statuses.at(-1)?.dropped).toEqual(refused);
  await model.chat({ ...request, tool_choice: "none", parallel_tool_calls: true });
  expect(server.chats.at(-1)?.body).not.toHaveProperty("tools");
});

test("a format that the provider finds wrong is the harness's to mend", async () => {
  const reply = open().chat({ ...question(), response_format: { type: "json_object" } });
  await expect(reply).rejects.toThrow(RefusedRequest);
});
