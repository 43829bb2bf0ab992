/** The makers' own TypeScript SDKs against a task's endpoint. */
import Anthropic from "@anthropic-ai/sdk";
import * as fc from "fast-check";
import OpenAI from "openai";
import { describe, expect, test } from "vitest";
import { TaskSession } from "../../../src/engine/session.ts";
import { type ChatRequest, InjectedError, type Reply } from "../../../src/models/chat.ts";
import type { HttpAnswer } from "../../../src/models/wire/endpoint.ts";

const usage = { prompt_tokens: 30, completion_tokens: 5, total_tokens: 35, cached_tokens: 10 };
const parameters = { type: "object" as const, properties: { path: { type: "string" } } };
const tool = { name: "read", description: "Reads.", parameters };
const settings = { seed: 1, numRuns: 30 };

/** A task whose model always gives `answer`. */
function connect(answer: Partial<Reply> | Error) {
  const seen: ChatRequest[] = [];
  async function chat(request: ChatRequest): Promise<Reply> {
    seen.push(request);
    if (answer instanceof Error) throw answer;
    return { message: { role: "assistant", content: "Hello there, reader." }, usage, seconds: 0, ...answer };
  }
  const session = new TaskSession(
    { maxSteps: 9, maxTokens: 1e6, maxSeconds: 9 },
    { services: {} },
    { name: "m", chat },
  );
  async function post(path: string, body: unknown) {
    const answered = await session.serve({ name: "llm.http", payload: { path, body }, line: null });
    return (answered as { value: HttpAnswer }).value;
  }
  async function fetch(url, init) {
    const { body, ...rest } = await post(new URL(url).pathname, JSON.parse(init.body));
    return new Response(body, rest);
  }
  const client = { apiKey: "none", baseURL: "http://127.0.0.1", fetch, maxRetries: 0 };
  return { seen, session, post, openai: new OpenAI(client), anthropic: new Anthropic(client) };
}

type Clients = ReturnType<typeof connect>;

/** Asks, sends the reply back with a result for each call, and asks again. */
const LOOPS: Record<string, (clients: Clients, stream: boolean, result: string) => Promise<unknown>> = {
  async "Chat Completions"({ openai }, stream, content) {
    const messages = [
      { role: "system", content: "Be brief." },
      { role: "user", content: "Go." },
    ];
    const body = { model: "any", messages, tools: [{ type: "function", function: tool }] };
    const ask = () =>
      stream
        ? openai.chat.completions.stream(body).finalChatCompletion()
        : openai.chat.completions.create(body);
    const { message } = (await ask()).choices[0];
    messages.push(
      message,
      ...message.tool_calls.map(({ id }) => ({ role: "tool", tool_call_id: id, content })),
    );
    return ask();
  },
  Responses: (clients, stream, output) => responsesLoop(clients, stream, output, false),
  "Responses by previous_response_id": (clients, stream, output) =>
    responsesLoop(clients, stream, output, true),
  async Messages({ anthropic }, stream, content) {
    const messages = [{ role: "user", content: "Go." }];
    const tools = [{ name: tool.name, description: tool.description, input_schema: parameters }];
    const body = { model: "any", max_tokens: 99, system: "Be brief.", messages, tools };
    const ask = () =>
      stream ? anthropic.messages.stream(body).finalMessage() : anthropic.messages.create(body);
    const blocks = (await ask()).content;
    const calls = blocks.filter(({ type }) => type === "tool_use");
    const results = calls.map(({ id }) => ({ type: "tool_result", tool_use_id: id, content }));
    messages.push({ role: "assistant", content: blocks }, { role: "user", content: results });
    return ask();
  },
  async "Messages by thread"({ anthropic: { messages } }, stream, content) {
    function ask(more: object) {
      const body = { model: "any", max_tokens: 99, ...more };
      return stream ? messages.stream(body).finalMessage() : messages.create(body);
    }
    const first = await ask({
      thread: { type: "create" },
      system: "Be brief.",
      tools: [{ name: tool.name, description: tool.description, input_schema: parameters }],
      messages: [{ role: "user", content: "Go." }],
    });
    const calls = first.content.filter(({ type }) => type === "tool_use");
    const results = calls.map(({ id }) => ({ type: "tool_result", tool_use_id: id, content }));
    const thread = { type: "continue", previous_message_id: first.id };
    return ask({ thread, messages: [{ role: "user", content: results }] });
  },
};

async function responsesLoop({ openai }: Clients, stream: boolean, output: string, byId: boolean) {
  const ask = (more: object) => {
    const body = { model: "any", instructions: "Be brief.", tools: [{ type: "function", ...tool }], ...more };
    return stream ? openai.responses.stream(body).finalResponse() : openai.responses.create(body);
  };
  const first = await ask({ input: "Go." });
  const calls = first.output.filter(({ type }) => type === "function_call");
  const results = calls.map(({ call_id }) => ({ type: "function_call_output", call_id, output }));
  if (byId) return ask({ previous_response_id: first.id, input: results });
  return ask({ input: [{ role: "user", content: "Go." }, ...first.output, ...results] });
}

const text = fc.string({ unit: "grapheme", minLength: 1, maxLength: 40 });
const replies = fc
  .tuple(fc.option(text), fc.array(text, { minLength: 1, maxLength: 3 }))
  .map(([content, paths]): Reply["message"] => ({
    role: "assistant",
    content,
    reasoning_content: "Signed.",
    tool_calls: paths.map((path, at) => ({
      id: `call_${at}`,
      type: "function",
      function: { name: "read", arguments: JSON.stringify({ path }) },
      extra_content: { signature: at },
    })),
  }));

describe.each(Object.entries(LOOPS))("%s", (_, loop) => {
  test("a reply that is sent back reaches the model as it left, streamed or not", () =>
    fc.assert(
      fc.asyncProperty(
        replies,
        text,
        fc.boolean(),
        fc.boolean(),
        async (message, result, stream, interleaved) => {
          const clients = connect({ message, stream: { interleaved } });
          await loop(clients, stream, result);
          expect(clients.seen[1].tools).toEqual([{ type: "function", function: tool }]);
          expect(clients.seen[1].messages).toEqual([
            { role: "system", content: "Be brief." },
            { role: "user", content: "Go." },
            message,
            ...message.tool_calls.map(({ id }) => ({ role: "tool", tool_call_id: id, content: result })),
          ]);
          expect(clients.session.tokens).toBe(70);
        },
      ),
      settings,
    ));

  test("an injected error is the SDK's own, with its wait", async () => {
    const error = await loop(connect(new InjectedError("Slow down.", 429, 3)), false, "").catch(
      (thrown) => thrown,
    );
    expect([error.constructor.name, error.headers.get("retry-after")]).toEqual(["RateLimitError", "3"]);
  });

  test("a stream that dies gives no reply", async () => {
    const dying = connect({ stream: { dies: { at: 0.6, withError: true } } });
    await expect(loop(dying, true, "")).rejects.toThrow(/connection to the provider was lost/);
  });
});

test("each dialect's options become the same ones", async () => {
  const { openai, anthropic, seen } = connect({});
  const messages = [{ role: "user", content: "Go." }];
  const format = { name: "reply", schema: parameters };
  const shared = { model: "any", temperature: 1, parallel_tool_calls: false };
  await openai.chat.completions.create({
    ...shared,
    messages,
    tools: [{ type: "function", function: { ...tool, strict: true } }],
    tool_choice: { type: "function", function: { name: "read" } },
    response_format: { type: "json_schema", json_schema: format },
    max_completion_tokens: 9,
  });
  await openai.responses.create({
    ...shared,
    input: "Go.",
    include: ["reasoning.encrypted_content"],
    tools: [{ type: "function", ...tool }],
    tool_choice: { type: "function", name: "read" },
    text: { format: { type: "json_schema", ...format } },
    max_output_tokens: 9,
  });
  await anthropic.messages.create({
    model: "any",
    temperature: 1,
    messages: [
      { role: "user", content: [{ type: "text", text: "Go.", cache_control: { type: "ephemeral" } }] },
    ],
    tools: [{ name: "read", description: "Reads.", input_schema: parameters }],
    tool_choice: { type: "tool", name: "read", disable_parallel_tool_use: true },
    output_config: { format: { type: "json_schema", schema: parameters } },
    max_tokens: 9,
  });
  expect(Object.keys(seen[0])).toHaveLength(7);
  expect(seen).toEqual([seen[0], seen[0], seen[0]]);
});

test("a cut reply, the usage and a count are given in each dialect's words", async () => {
  const { openai, anthropic, session } = connect({ finishReason: "length" });
  const asked = { model: "any", messages: [{ role: "user", content: "x" }] };
  expect(await openai.responses.create({ model: "any", input: "x" })).toMatchObject({
    output_text: "Hello there, reader.",
    incomplete_details: { reason: "max_output_tokens" },
    usage: { input_tokens: 30, input_tokens_details: { cached_tokens: 10 } },
  });
  expect(await anthropic.messages.create({ ...asked, max_tokens: 9 })).toMatchObject({
    stop_reason: "max_tokens",
    usage: { input_tokens: 20, cache_read_input_tokens: 10 },
  });
  expect(await anthropic.messages.countTokens(asked)).toEqual({ input_tokens: 8 });
  expect(session.trace.map((event) => event.sent.path)).toEqual(["/responses", "/v1/messages"]);
});

test.each([
  ["/responses", { input: "x", tools: [{ type: "web_search" }] }, 400, /hosted tool \\"web_search/],
  ["/responses", { input: "x", previous_response_id: "resp_0" }, 400, /previous_response_id/],
  ["/v1/messages", { messages: [{ role: "system", content: "x" }] }, 400, /go in `system`/],
  ["/v1/messages", { messages: [{ role: "user", content: [{ type: "image" }] }] }, 400, /reads only text/],
  [
    "/chat/completions",
    { messages: [{ role: "tool", tool_call_id: "a", content: "x" }] },
    400,
    /messages\[0\]/,
  ],
  ["/v1/messages", { thread: { type: "continue", previous_message_id: "a" } }, 400, /no thread in this task/],
  ["/embeddings", {}, 404, /does not exist here/],
])("%s refuses %j", async (path, body, status, cause) => {
  const { post, session } = connect({});
  expect(await post(path, body)).toMatchObject({ status, body: expect.stringMatching(cause) });
  expect([session.steps, session.trace[0].type]).toEqual([0, "refused"]);
});

test("any body gets a reply or a refusal", () => {
  const names = [
    "messages",
    "input",
    "tools",
    "role",
    "content",
    "type",
    "tool_calls",
    "system",
    "text",
    "tool_choice",
  ];
  const words = fc.constantFrom(
    "user",
    "assistant",
    "text",
    "function",
    "function_call",
    "tool_use",
    "tool_result",
  );
  const { fields } = fc.letrec((tie) => ({
    fields: fc.dictionary(fc.constantFrom(...names), tie("value"), { maxKeys: 4 }),
    value: fc.oneof(
      { maxDepth: 3 },
      words,
      fc.constantFrom(null, 1),
      tie("fields"),
      fc.array(tie("fields"), { maxLength: 2 }),
    ),
  }));
  const paths = fc.constantFrom("/chat/completions", "/responses", "/v1/messages");
  return fc.assert(
    fc.asyncProperty(paths, fields, async (path, body) => {
      expect([200, 400]).toContain((await connect({}).post(path, body)).status);
    }),
    { ...settings, numRuns: 1000 },
  );
});
