import * as z from "zod/mini";
import { type ChatRequest, type FinishReason, RefusedRequest, type Reply, type Usage } from "../chat.ts";
import type { Connection, Unanswered } from "./choice.ts";
import { Endpoint } from "./endpoint.ts";
import { type Complaint, ProviderFault } from "./faults.ts";
import { keepsOwnTemperature, parametersOf, replyLimitOf } from "./known-models.ts";
import { keptTo, optionsOf, toolsFor } from "./options.ts";
import type { Records } from "./records.ts";
import { type Body, REMEDIES, REMEDY_NAMES, type RemedyName } from "./remedies.ts";
import {
  cacheWritesIn,
  finishReasonIn,
  incoming,
  KEPT_FIELDS,
  malformedCall,
  outgoing,
  usageIn,
} from "./wire.ts";

const RECORD = "dialects";
/** The models, as "URL NAME", that take tools only without reasoning. */
const recordSchema = z.object({ version: z.literal(1), noReasoning: z.array(z.string()) });
const rememberedIn = (record: unknown) => recordSchema.safeParse(record).data?.noReasoning ?? [];

/** The server takes `response_format`, and finds fault with the harness's. */
const BAD_FORMAT = /invalid schema for response_format|must contain the word .?json/i;

export interface Completion {
  message: Reply["message"];
  usage: Usage | undefined;
  /** Prompt tokens that the provider wrote to its own cache. */
  cacheWrites: number;
  seconds: number;
  finishReason: FinishReason;
}

/** Speaks to one model, and learns from its server's refusals what to leave out and what to add. */
export class Dialect {
  readonly endpoint: Endpoint;
  readonly dropped = new Set<string>();
  readonly #remedies = new Set<RemedyName>();
  readonly #connection: Connection;
  readonly #records: Records;
  readonly #id: string;
  #recalled: Promise<void> | undefined;
  #lessons = 0;

  constructor(
    connection: Connection,
    records: Records,
    onUnanswered?: (unanswered: Unanswered | null) => void,
  ) {
    this.#connection = connection;
    this.#records = records;
    this.#id = `${connection.baseUrl} ${connection.model}`;
    this.endpoint = new Endpoint(connection, onUnanswered);
  }

  async complete(request: ChatRequest, signal?: AbortSignal): Promise<Completion> {
    this.#recalled ??= this.#recall();
    await this.#recalled;
    const [body, lessons, started] = [this.#bodyOf(request), this.#lessons, performance.now()];
    const completion = (parts: Record<string, unknown>[], usage?: unknown, reasons: unknown[] = []) => {
      const message = keptTo(request, incoming(parts, request));
      return {
        message,
        usage: usageIn(usage),
        cacheWrites: cacheWritesIn(usage),
        seconds: (performance.now() - started) / 1000,
        finishReason: finishReasonIn(reasons, message),
      };
    };
    try {
      const { messages, usage, finishReasons } = await this.endpoint.complete(body, signal);
      return completion(messages, usage, finishReasons);
    } catch (error) {
      if (!(error instanceof ProviderFault) || !error.complaint) throw error;
      const { labels, failedGeneration, message } = error.complaint;
      if (labels.includes("tool_use_failed"))
        return completion([malformedCall(failedGeneration ?? "", request)]);
      if (error.kind !== "request" && error.kind !== "no-tools") throw error;
      if (BAD_FORMAT.test(message))
        throw new RefusedRequest(`The provider refused \`response_format\`: ${message}`);
      // A request that went before the last lesson has nothing to teach.
      if (lessons === this.#lessons && !(await this.#learn(error.complaint, body))) throw error;
      return this.complete(request, signal);
    }
  }

  #bodyOf(request: ChatRequest): Body {
    const kept = KEPT_FIELDS.filter((field) => !this.dropped.has(field));
    const tools = this.dropped.has("tool_choice") ? toolsFor(request) : request.tools;
    const plain: Body = {
      model: this.#connection.model,
      ...outgoing({ ...request, tools }, kept),
      ...this.#parameters({ ...request, tools }),
    };
    const body = [...this.#remedies].reduce((made, name) => REMEDIES[name].apply(made), plain);
    for (const name of this.dropped) delete body[name];
    return body;
  }

  #parameters(request: ChatRequest): Record<string, unknown> {
    const { max_tokens, max_completion_tokens: _limit, ...ours } = parametersOf(this.#connection);
    const { max_tokens: _asked, tool_choice, parallel_tool_calls, ...asked } = optionsOf(request);
    if (keepsOwnTemperature(this.#connection.model)) delete ours.temperature;
    // The limit on a reply has two names, and it bounds the cost, so the other is tried before none.
    const names = max_tokens
      ? ["max_tokens", "max_completion_tokens"]
      : ["max_completion_tokens", "max_tokens"];
    const limit = names.find((name) => !this.dropped.has(name));
    return {
      ...ours,
      ...asked,
      ...(request.tools.length > 0 && { tool_choice, parallel_tool_calls }),
      ...(limit && { [limit]: replyLimitOf(this.#connection, request) }),
    };
  }

  /** False when the refusal asks for nothing new. */
  async #learn(complaint: Complaint, body: Body): Promise<boolean> {
    const said = `${complaint.param ?? ""} ${complaint.message}`;
    const remedy = REMEDY_NAMES.find((name) => REMEDIES[name].askedBy.test(said));
    const helps =
      remedy && !this.#remedies.has(remedy) && !(remedy === "noReasoning" && body.reasoning_effort);
    const refused = helps ? undefined : namedIn(complaint, optionalFieldsOf(body));
    if (helps) this.#remedies.add(remedy);
    else if (refused && !this.dropped.has(refused)) this.dropped.add(refused);
    else return false;
    this.#lessons++;
    if (refused === "reasoning_effort") await this.#remember(false);
    if (helps && remedy === "noReasoning") {
      // Such a model also takes a temperature only without reasoning.
      this.dropped.delete("temperature");
      await this.#remember(true);
    }
    return true;
  }

  async #recall(): Promise<void> {
    if (rememberedIn(await this.#records.get(RECORD)).includes(this.#id)) this.#remedies.add("noReasoning");
  }

  #remember(needed: boolean): Promise<void> {
    return this.#records.update(RECORD, (old) => {
      const others = rememberedIn(old).filter((id) => id !== this.#id);
      return { version: 1, noReasoning: needed ? [...others, this.#id] : others };
    });
  }
}

function optionalFieldsOf({ model: _model, tools: _tools, messages, ...parameters }: Body): string[] {
  const carriers = messages.flatMap((message) => [message, ...(message.tool_calls ?? [])]);
  return [
    ...Object.keys(parameters).filter((name) => parameters[name] !== undefined),
    ...KEPT_FIELDS.filter((field) => carriers.some((carrier) => field in carrier)),
  ];
}

function namedIn({ param, message }: Complaint, sent: string[]): string | undefined {
  const words = message.split(/\W+/);
  return sent.find((name) => name === param) ?? sent.find((name) => words.includes(name));
}
