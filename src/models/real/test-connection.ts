import type { ChatRequest } from "../chat.ts";
import { callInText, PARSE_CALLS } from "./call-in-text.ts";
import type { Connection } from "./choice.ts";
import { Dialect } from "./dialect.ts";
import { Endpoint, type ListedModel } from "./endpoint.ts";
import { ProviderFault } from "./faults.ts";
import { replyLimitOf } from "./known-models.ts";
import { type Purse, SpendGuard } from "./spend-guard.ts";

const KEY_CHECK_MS = 3000;
/** About what the request and its reply count. The tokenizer is too large to load for this. */
const TINY_USAGE = { prompt_tokens: 70, completion_tokens: 20, total_tokens: 90 };

const TINY_REQUEST: ChatRequest = {
  messages: [{ role: "user", content: "What is the value of `TIMEOUT`? Call the grep tool to find out." }],
  tools: [
    {
      type: "function",
      function: {
        name: "grep",
        description: "Search the repository for a pattern.",
        parameters: { type: "object", properties: { pattern: { type: "string" } }, required: ["pattern"] },
      },
    },
  ],
};

export interface ConnectionReport {
  /** Empty when the server lists none. */
  models: ListedModel[];
  /** Absent when no model was named and the list came. */
  outcome?: { fault: ProviderFault } | { seconds: number; dropped: string[] };
}

/** Lists the models, then has the named one make one tool call, within the cap. Nothing is retried or cached. */
export async function testConnection(purse: Purse, signal?: AbortSignal): Promise<ConnectionReport> {
  const { connection, records } = purse;
  const dialect = new Dialect(connection, records);
  const listing = await dialect.endpoint.listModels(signal).catch(asFault);
  const models = listing instanceof ProviderFault ? [] : listing;
  if (!connection.model) {
    if (!(listing instanceof ProviderFault)) return { models };
    const cors = listing.kind === "unreachable" ? await dialect.endpoint.corsFault() : undefined;
    return { models, outcome: { fault: cors ?? listing } };
  }

  // Some servers that chat well have no list, so only the call decides.
  const call = async () => {
    const completion = await dialect.complete(TINY_REQUEST, signal);
    return { ...completion, usage: completion.usage ?? TINY_USAGE };
  };
  const size = { prompt: TINY_USAGE.prompt_tokens, replyLimit: replyLimitOf(connection) };
  const completion = await new SpendGuard(purse).pay(size, call, signal).catch(asFault);
  if (completion instanceof ProviderFault) return { models, outcome: { fault: completion } };
  const { message, seconds } = completion;
  if (message.tool_calls) return { models, outcome: { seconds, dropped: [...dialect.dropped] } };
  const advice =
    "The model replied, but did not call the tool that it was asked to. The course needs a model with tool calling.";
  const remedy = callInText(message.content ?? "", ["grep"])
    ? `The model wrote its call as text. ${PARSE_CALLS}`
    : advice;
  return { models, outcome: { fault: new ProviderFault("no-tools", remedy) } };
}

/** True only if the server says so. One that is down or slow may well want none. */
export async function needsKey(connection: Connection, signal: AbortSignal): Promise<boolean> {
  const within = AbortSignal.any([signal, AbortSignal.timeout(KEY_CHECK_MS)]);
  const listing = await new Endpoint(connection).listModels(within).catch((error: unknown) => error);
  signal.throwIfAborted();
  return listing instanceof ProviderFault && listing.kind === "no-key";
}

function asFault(error: unknown): ProviderFault {
  if (error instanceof ProviderFault) return error;
  throw error;
}
