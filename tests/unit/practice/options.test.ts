import { expect, test } from "vitest";
import { type ChatRequest, finishReasonOf } from "../../../src/models/chat.ts";
import { practiceModel } from "../../../src/models/practice/index.ts";
import { repoTools } from "../../../src/repo/tools.ts";
import { system, tool, user } from "./play.ts";

const QUESTION = "What is `LIMIT` set to in `a.py`?";
const asking = { messages: [user(QUESTION)], tools: repoTools(new Map()).schemas };
const knowing = { messages: [user(`a.py:3:LIMIT = 42\n\n${QUESTION}`)], tools: [] };

const chat = (request: ChatRequest) => practiceModel.chat(request);
const called = async (request: ChatRequest) =>
  (await chat(request)).message.tool_calls?.map((call) => call.function.name) ?? [];
const said = async (request: ChatRequest) => (await chat(request)).message.content ?? "";

test("tool_choice forbids a call, names one, or demands one", async () => {
  expect(await called({ ...asking, tool_choice: "none" })).toEqual([]);
  const named = { type: "function", function: { name: "list_dir" } } as const;
  expect(await called({ ...asking, tool_choice: named })).toEqual(["list_dir"]);
  expect(await called({ ...knowing, tools: asking.tools })).toEqual([]);
  expect(await called({ ...knowing, tools: asking.tools, tool_choice: "required" })).toHaveLength(1);
  const tools = [...asking.tools, tool("final_result", "The final response.", { response: "string" })];
  const { message } = await chat({ ...knowing, tools, tool_choice: "required" });
  expect(message.tool_calls?.[0]?.function).toEqual({ name: "final_result", arguments: '{"response":"42"}' });
});

test("parallel_tool_calls: false allows one call a reply", async () => {
  expect(await called(asking)).toHaveLength(2);
  expect(await called({ ...asking, parallel_tool_calls: false })).toEqual(["grep"]);
});

test("response_format gives JSON, in the schema if there is one", async () => {
  const properties = { value: { type: "string" }, file: { type: "string" }, line: { type: "integer" } };
  const json_schema = { name: "found", schema: { type: "object", properties } };
  const bySchema = await said({ ...knowing, response_format: { type: "json_schema", json_schema } });
  expect(JSON.parse(bySchema)).toEqual({ value: "42", file: "a.py", line: 3 });
  const messages = [system("Reply in JSON."), ...knowing.messages];
  const free = await said({ messages, tools: [], response_format: { type: "json_object" } });
  expect(JSON.parse(free)).toEqual({ answer: "42" });
});

test("max_tokens cuts text and calls, and stop ends text", async () => {
  for (const request of [knowing, asking]) {
    const cut = await chat({ ...request, max_tokens: 6 });
    expect(finishReasonOf(cut)).toBe("length");
    expect(cut.usage.completion_tokens).toBeLessThan((await chat(request)).usage.completion_tokens);
    expect(finishReasonOf(await chat({ ...request, max_tokens: 200 }))).not.toBe("length");
  }
  expect(await said({ ...knowing, stop: [" is "] })).toBe("The value of `LIMIT`");
});

test("temperature changes nothing", async () => {
  expect(await chat({ ...knowing, temperature: 1.5 })).toEqual(await chat(knowing));
});
