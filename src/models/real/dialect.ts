import type { ChatRequest, Reply, Usage } from "../chat.ts";
import type { Connection } from "./choice.ts";
import { Endpoint } from "./endpoint.ts";
import { type Complaint, ProviderFault } from "./faults.ts";
import { parametersOf } from "./known-models.ts";
import { incoming, KEPT_FIELDS, malformedCall, outgoing, usageIn } from "./wire.ts";

export interface Completion {
  message: Reply["message"];
  usage: Usage | undefined;
  seconds: number;
  finishReason: unknown;
}

/** Speaks to one model, and learns which parameters its server refuses. */
export class Dialect {
  readonly endpoint: Endpoint;
  readonly dropped = new Set<string>();
  readonly #connection: Connection;

  constructor(connection: Connection) {
    this.#connection = connection;
    this.endpoint = new Endpoint(connection);
  }

  async complete(request: ChatRequest, signal?: AbortSignal): Promise<Completion> {
    const parameters = this.#parameters();
    const kept = KEPT_FIELDS.filter((field) => !this.dropped.has(field));
    const body = { model: this.#connection.model, ...outgoing(request, kept), ...parameters };
    const started = performance.now();
    const completion = (raw: Record<string, unknown>, usage?: unknown, finishReason?: unknown) => ({
      message: incoming(raw, request),
      usage: usageIn(usage),
      seconds: (performance.now() - started) / 1000,
      finishReason,
    });
    try {
      const { message, usage, finishReason } = await this.endpoint.complete(body, signal);
      return completion(message, usage, finishReason);
    } catch (error) {
      if (!(error instanceof ProviderFault) || !error.complaint) throw error;
      const { labels, failedGeneration } = error.complaint;
      if (labels.includes("tool_use_failed"))
        return completion(malformedCall(failedGeneration ?? "", request));
      const sent = [
        ...Object.keys(parameters),
        ...kept.filter((field) => request.messages.some((message) => field in message)),
      ];
      const refused = error.kind === "request" && namedIn(error.complaint, sent);
      if (!refused) throw error;
      this.dropped.add(refused);
      return this.complete(request, signal);
    }
  }

  #parameters(): Record<string, unknown> {
    const { max_tokens, max_completion_tokens, ...rest } = parametersOf(this.#connection);
    // The limit on a reply has two names, and it bounds the cost, so the other is tried before none.
    const names = max_tokens
      ? ["max_tokens", "max_completion_tokens"]
      : ["max_completion_tokens", "max_tokens"];
    const limit = names.find((name) => !this.dropped.has(name));
    const all = { ...rest, ...(limit && { [limit]: max_tokens ?? max_completion_tokens }) };
    return Object.fromEntries(Object.entries(all).filter(([name]) => !this.dropped.has(name)));
  }
}

function namedIn({ param, message }: Complaint, sent: string[]): string | undefined {
  return sent.find((name) => name === param) ?? sent.find((name) => message.includes(name));
}
