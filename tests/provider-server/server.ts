/** An OpenAI-style server on loopback, written from what providers do and not from the course's client. */

import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { type Cors, corsHeaders } from "./cors.ts";
import { ERRORS, type Json, openaiError, type Response, wrongKey } from "./errors.ts";
import { bend, type QuirkName, quirkRefusal } from "./quirks.ts";
import { parameterRefusal, refusalOf } from "./refusals.ts";

export { ERRORS, openaiError, paceLimit } from "./errors.ts";

export const TEST_KEY = "sk-test-4f9d2c7b81e6a05d3c2b";

export interface Behaviour {
  /** Null takes any key, or none. */
  key: string | null;
  /** A name, or an entry of `GET /v1/models`. */
  models: (string | { id: string; [field: string]: unknown })[];
  latencyMs: number;
  /** The workspace that every request must name. */
  workspace?: string;
  cors: Cors;
  quirks: QuirkName[];
  /** Answers a chat request in the model's place. `count` starts at 1 and includes refused requests. */
  intercept(count: number, body: Json): Response | false | undefined | Promise<Response | false | undefined>;
  /** The practice model, a simulator, unless given. */
  answer(request: { messages: Json[]; tools: Json[] }): Promise<{ message: Json; usage?: Json }>;
}

export interface LoggedRequest {
  method: string;
  url: string;
  headers: IncomingHttpHeaders;
  body: Json;
  /** Absent until it has been answered. */
  status?: number;
  /** The client hung up first. */
  aborted?: boolean;
}

const DEFAULTS: Behaviour = {
  key: TEST_KEY,
  models: ["gpt-4o-mini", "gpt-6-luna", "test-model"],
  latencyMs: 0,
  cors: "open",
  quirks: [],
  intercept: () => undefined,
  answer: async (request) => (await import("../../src/models/practice/index.ts")).practiceModel.chat(request),
};

export class ProviderServer {
  /** Every request, preflights included. */
  readonly requests: LoggedRequest[] = [];
  /** The most chat requests that were open at one time. */
  mostAtOnce = 0;
  #behaviour = DEFAULTS;
  #open = 0;
  readonly #http = createServer((request, response) => void this.#serve(request, response));

  async listen(): Promise<this> {
    await once(this.#http.listen(0, "127.0.0.1"), "listening");
    return this;
  }

  get baseUrl(): string {
    return `http://127.0.0.1:${(this.#http.address() as AddressInfo).port}/v1`;
  }

  get chats(): LoggedRequest[] {
    return this.requests.filter(({ method }) => method === "POST");
  }

  /** Changes some of the behaviour, and keeps the log. */
  set(change: Partial<Behaviour>): this {
    this.#behaviour = { ...this.#behaviour, ...change };
    return this;
  }

  /** Back to the defaults, with an empty log. */
  reset(behaviour: Partial<Behaviour> = {}): this {
    this.#behaviour = DEFAULTS;
    this.requests.length = this.mostAtOnce = 0;
    return this.set(behaviour);
  }

  async close(): Promise<void> {
    const closed = once(this.#http.close(), "close");
    this.#http.closeAllConnections();
    await closed;
  }

  async #serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method = "", url = "", headers } = request;
    const body = method === "POST" ? await json(request).catch(() => undefined) : undefined;
    const logged: LoggedRequest = { method, url, headers, body };
    this.requests.push(logged);
    response.on("close", () => {
      logged.aborted = logged.status === undefined;
    });
    const reply = await this.#route(logged).catch((error) => openaiError(500, String(error)));
    if (logged.aborted) return;
    logged.status = reply.status;
    if (reply.hangUp) return void response.destroy();
    const cors = reply.opaque ? {} : corsHeaders(this.#behaviour.cors, headers);
    response.writeHead(reply.status, { "content-type": "application/json", ...cors, ...reply.headers });
    response[reply.stalls ? "write" : "end"](
      typeof reply.body === "string" ? reply.body : JSON.stringify(reply.body),
    );
  }

  async #route({ method, url, headers, body }: LoggedRequest): Promise<Response> {
    const { key, cors, workspace } = this.#behaviour;
    if (cors === "none" && headers.origin) return ERRORS.ollamaOrigin;
    if (method === "OPTIONS") return { status: 204 };
    const route = `${method} ${url}`;
    if (route !== "GET /v1/models" && route !== "POST /v1/chat/completions") {
      return openaiError(404, `Invalid URL (${route})`);
    }
    const given = headers.authorization?.replace("Bearer ", "") ?? "";
    if (key !== null && given !== key) return { ...wrongKey(given), opaque: method === "POST" };
    if (headers["anthropic-workspace-id"] !== workspace) return ERRORS.anthropicWorkspace;
    if (method === "GET") return { status: 200, body: { object: "list", data: this.#models() } };
    this.mostAtOnce = Math.max(this.mostAtOnce, ++this.#open);
    return this.#chat(body).finally(() => this.#open--);
  }

  #models() {
    return this.#behaviour.models.map((model) => ({
      object: "model",
      shutdown_date: null,
      ...(typeof model === "string" ? { id: model } : model),
    }));
  }

  async #chat(body: Json): Promise<Response> {
    const { latencyMs, quirks, intercept, answer } = this.#behaviour;
    const intercepted = await intercept(this.chats.length, body);
    if (intercepted) return intercepted;
    if (!this.#models().some(({ id }) => id === body?.model)) return ERRORS.unknownModel;
    const refusal = refusalOf(body) ?? parameterRefusal(body) ?? quirkRefusal(quirks, body);
    if (refusal) return refusal;

    const [{ message, usage }] = await Promise.all([
      answer({ messages: body.messages, tools: body.tools ?? [] }),
      sleep(latencyMs, undefined, { ref: false }),
    ]);
    const choice = {
      index: 0,
      message: { role: "assistant", content: null, refusal: null, annotations: [], ...message },
      finish_reason: message.tool_calls ? "tool_calls" : "stop",
    };
    const completion = structuredClone({
      object: "chat.completion",
      model: body.model,
      choices: [choice],
      usage,
    });
    bend(quirks, completion, body);
    return { status: 200, body: completion };
  }
}

export async function startProvider(behaviour: Partial<Behaviour> = {}): Promise<ProviderServer> {
  return (await new ProviderServer().listen()).set(behaviour);
}
