import type { ChatRequest } from "../chat.ts";
import type { Connection } from "./choice.ts";
import { costOf } from "./cost.ts";
import { Dialect } from "./dialect.ts";
import type { ListedModel } from "./endpoint.ts";
import { ProviderFault } from "./faults.ts";
import { priceOf } from "./known-models.ts";
import type { Records } from "./records.ts";
import { addSpending } from "./spending.ts";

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

/** Lists the models, then has the named one make one tool call. Nothing is retried or cached. */
export async function testConnection(
  connection: Connection,
  records: Records,
  signal?: AbortSignal,
): Promise<ConnectionReport> {
  const dialect = new Dialect(connection);
  const listing = await dialect.endpoint.listModels(signal).catch(asFault);
  const models = listing instanceof ProviderFault ? [] : listing;
  if (!connection.model) {
    if (!(listing instanceof ProviderFault)) return { models };
    const cors = listing.kind === "unreachable" ? await dialect.endpoint.corsFault() : undefined;
    return { models, outcome: { fault: cors ?? listing } };
  }

  // Some servers that chat well have no list, so only the call decides.
  const completion = await dialect.complete(TINY_REQUEST, signal).catch(asFault);
  if (completion instanceof ProviderFault) return { models, outcome: { fault: completion } };
  const { message, usage, seconds } = completion;
  if (usage) {
    const price = priceOf(connection);
    const usd = price && costOf(price, usage.prompt_tokens, usage.completion_tokens);
    await addSpending(records, connection.baseUrl, usage.total_tokens, usd);
  }
  if (message.tool_calls) return { models, outcome: { seconds, dropped: [...dialect.dropped] } };
  const advice =
    "The model replied, but did not call the tool that it was asked to. The course needs a model with tool calling.";
  return { models, outcome: { fault: new ProviderFault("no-tools", advice) } };
}

function asFault(error: unknown): ProviderFault {
  if (error instanceof ProviderFault) return error;
  throw error;
}
