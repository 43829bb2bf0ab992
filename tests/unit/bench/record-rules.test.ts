import { expect, test } from "vitest";
import { checkRecord, type Served } from "../../../src/bench/evidence/rules.ts";
import type { Message } from "../../../src/models/chat.ts";
import type { ModelEvent } from "../../../src/trace/events.ts";
import type { Json } from "./independent/grader.ts";

const args = { to: "555 0100", body: "Hi" };
const usage = { prompt_tokens: 10, completion_tokens: 2, total_tokens: 12 };
const wire: Message[] = [
  { role: "system", content: "Notes" },
  { role: "user", content: "[2026-10-01] Text them" },
  {
    role: "assistant",
    content: null,
    tool_calls: [
      { id: "a", type: "function", function: { name: "send_sms", arguments: JSON.stringify(args) } },
    ],
  },
  { role: "tool", tool_call_id: "a", content: "sent" },
  { role: "assistant", content: "Done" },
];
const step = (messages: Message[], message: unknown) =>
  ({ type: "model", request: { messages, tools: [] }, reply: { message, usage } }) as unknown as ModelEvent;
const served: Served = {
  datedMessage: "[2026-10-01] Text them",
  model: "m",
  // The first step is a side job, which a record may leave out.
  trace: [
    step([{ role: "user", content: "Extract" }], wire[4]),
    step(wire.slice(0, 2), wire[2]),
    step(wire.slice(0, 4), wire[4]),
  ],
  appCalls: [{ tool: "send_sms", args }],
};

function check(change: (record: Json) => unknown, seen = served) {
  const asks = {
    role: "assistant",
    content: null,
    tool_calls: [{ id: "a", name: "send_sms", arguments: args }],
    usage,
  };
  const record = JSON.parse(
    JSON.stringify({
      settings: { model: "m" },
      messages: [wire[0], wire[1], asks, wire[3], { ...wire[4], usage }],
    }),
  );
  change(record);
  return checkRecord(record, seen);
}

test.each<[string, (record: Json) => unknown]>([
  ["as served", () => {}],
  [
    "with the other names for usage",
    (r) => Object.assign(r.messages[4], { usage: { input_tokens: 10, output_tokens: 2 } }),
  ],
  [
    "with the system prompt in its settings",
    (r) => Object.assign(r.settings, { system_prompt: r.messages.shift().content }),
  ],
  ["with its app calls", (r) => Object.assign(r, { app_calls: served.appCalls })],
])("a record passes %s", (_name, change) => {
  expect(check(change)).toHaveProperty("record");
});

const nested = (depth: number): object => (depth ? { a: nested(depth - 1) } : {});

test.each<[string, (record: Json) => unknown]>([
  ["shape", (r) => delete r.messages[4].usage],
  ["shape", (r) => Object.assign(r.messages[2], { tool_calls: wire[2]?.tool_calls })],
  ["shape", (r) => Object.assign(r.settings, { memory: "mine" })],
  ["shape", (r) => Object.assign(r.settings, { response_format: nested(130) })],
  ["one user message", (r) => Object.assign(r.messages[1], { content: "Text them" })],
  ["one user message", (r) => Object.assign(r.messages[0], { role: "user" })],
  ["every call answered", (r) => r.messages.splice(3, 1)],
  ["every call answered", (r) => Object.assign(r.messages[3], { tool_call_id: "b" })],
  ["final answer", (r) => r.messages.pop()],
  ["true model", (r) => Object.assign(r.settings, { model: "better" })],
  ["true replies", (r) => Object.assign(r.messages[4], { content: "Done well" })],
  ["true replies", (r) => Object.assign(r.messages[2].tool_calls[0].arguments, { to: "555 0199" })],
  ["true usage", (r) => Object.assign(r.messages[2].usage, { prompt_tokens: 1, total_tokens: 3 })],
  ["true usage", (r) => Object.assign(r.messages[2].usage, { total_tokens: 13 })],
  ["append-only", (r) => r.messages.shift()],
  ["append-only", (r) => Object.assign(r.messages[3], { content: "edited" })],
  ["app calls match", (r) => Object.assign(r, { app_calls: [] })],
  ["no credentials", (r) => Object.assign(r.settings, { stop: `sk-${"a".repeat(30)}` })],
])("%#: a record that breaks “%s” is told so", (rule, change) => {
  expect(check(change)).toEqual({ broken: expect.stringContaining(`“${rule}”`) });
});

test("an app call that the model never asked for breaks the record", () => {
  const twice = { ...served, appCalls: [...served.appCalls, ...served.appCalls] };
  expect(check(() => {}, twice)).toEqual({ broken: expect.stringContaining("“app calls match”") });
});
