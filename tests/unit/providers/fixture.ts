import { afterAll, afterEach, beforeEach, vi } from "vitest";
import {
  argumentsOf,
  type ChatRequest,
  type Message,
  type Model,
  type ToolSchema,
} from "../../../src/models/chat.ts";
import { type Connection, DEFAULT_CAP, type ModelStatus } from "../../../src/models/real/choice.ts";
import { RealModel, type RealModelOptions } from "../../../src/models/real/real-model.ts";
import type { Records } from "../../../src/models/real/records.ts";
import type { Purse } from "../../../src/models/real/spend-guard.ts";
import { checkRequest } from "../../../src/models/rules/request.ts";
import { MIDDAY_ZONE } from "../../midday.ts";
import { type Behaviour, startProvider, TEST_KEY } from "../../provider-server/server.ts";

export const GREP: ToolSchema = {
  type: "function",
  function: {
    name: "grep",
    description: "Search the repository.",
    parameters: { type: "object", properties: { pattern: { type: "string" } }, required: ["pattern"] },
  },
};

export const USAGE = { prompt_tokens: 1000, completion_tokens: 100, total_tokens: 1100 };

/** Searches until it has had two results, then answers with the last. */
const searchTwice: Behaviour["answer"] = async ({ messages, tools }) => {
  const results = messages.filter(({ role, content }) => role === "tool" && !content.startsWith("ERROR"));
  if (!tools.length || results.length >= 2)
    return { message: { content: results.at(-1)?.content ?? "Hello." }, usage: USAGE };
  const call = {
    id: `id${messages.length}`,
    type: "function",
    function: { name: "grep", arguments: '{"pattern":"X"}' },
  };
  return { message: { tool_calls: [call] }, usage: USAGE };
};

export function recordsInMemory(): Records {
  const records = new Map<string, unknown>();
  return {
    get: async (name) => records.get(name),
    update: async (name, change) => void records.set(name, change(records.get(name))),
  };
}

export const question = (content = "What is X?"): ChatRequest => ({
  messages: [{ role: "user", content }],
  tools: [],
});

/** One server for a test file, reset before each test, and models that talk to it through the real SDK. */
export async function provider() {
  const server = await startProvider();
  beforeEach(() => {
    server.reset({ answer: searchTwice });
    vi.stubEnv("TZ", MIDDAY_ZONE);
  });
  afterEach(() => void vi.unstubAllEnvs());
  afterAll(() => server.close());
  const connection = (change: Partial<Connection> = {}): Connection => ({
    provider: "custom",
    baseUrl: server.baseUrl,
    model: "test-model",
    key: TEST_KEY,
    ...change,
  });
  const purse = (change: Partial<Connection> = {}): Purse => ({
    connection: connection(change),
    cap: DEFAULT_CAP,
    records: recordsInMemory(),
    howToRaiseCap: "Raise it.",
  });
  const open = (change: Partial<Connection> = {}, options: Partial<RealModelOptions> = {}) => {
    const statuses: ModelStatus[] = [];
    const model = new RealModel({
      ...purse(change),
      backoffMs: 1,
      onStatus: (status) => statuses.push(status),
      ...options,
    });
    return Object.assign(model, { statuses });
  };
  return { server, connection, purse, open };
}

/** The loop of the first lesson, with the engine's check before each step. */
export async function plainLoop(model: Model): Promise<{ answer: string | null; messages: Message[] }> {
  const { messages } = question();
  for (let step = 0; step < 6; step++) {
    const { message } = await model.chat(checkRequest(structuredClone(messages), [GREP]));
    messages.push(message);
    if (!message.tool_calls) return { answer: message.content, messages };
    for (const call of message.tool_calls) {
      const content = argumentsOf(call).pattern === "X" ? "42" : "ERROR: grep needs a pattern";
      messages.push({ role: "tool", tool_call_id: call.id, content });
    }
  }
  throw new Error("The loop ran out of steps.");
}
