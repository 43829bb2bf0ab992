/** The only code that sends the key anywhere. One try at a time: waiting and retrying are the caller's. */

import OpenAI, { type APIError } from "openai";
import { isObject } from "../../basics/json.ts";
import type { Connection, Price, Unanswered } from "./choice.ts";
import { complaintOf, faultFrom, ProviderFault } from "./faults.ts";
import { replySecondsOf } from "./known-models.ts";
import { Patience } from "./patience.ts";
import { presetOf, stepFor } from "./presets.ts";

const LIST_TIMEOUT_MS = 15_000;
/** The longest that a timer takes. The limit that matters is in `Patience`. */
const NO_TIMEOUT_MS = 2 ** 31 - 1;
/** Shorter keys are stand-ins for servers that want none, and may be ordinary words. */
const REAL_KEY_LENGTH = 16;

export interface ListedModel {
  id: string;
  /** Null when the provider plans none; undefined when it does not say. */
  shutdownDate: string | null | undefined;
  price: Price | undefined;
}

/** Keeps the whole body of an error. The SDK keeps only `body.error`, which Gemini's array lacks. */
class Client extends OpenAI {
  key = "";

  protected override makeStatusError(
    status: number,
    body: object,
    text: string | undefined,
    headers: Headers,
  ) {
    return faultFrom(complaintOf(status, body ?? text, headers), this.key) as unknown as APIError;
  }
}

export class Endpoint {
  readonly #connection: Connection;
  readonly #client: Client;
  readonly #patience: Patience;

  constructor(connection: Connection, onUnanswered?: (unanswered: Unanswered | null) => void) {
    const { baseUrl, key, workspace } = connection;
    this.#connection = connection;
    this.#patience = new Patience(new URL(baseUrl).host, replySecondsOf(connection), onUnanswered);
    // The SDK's own headers fail the CORS preflight of Gemini and Ollama (ollama/ollama#6910).
    const headers = {
      ...presetOf(connection).headers,
      ...(key && { authorization: `Bearer ${key}` }),
      ...(workspace && { "anthropic-workspace-id": workspace }),
    };
    this.#client = new Client({
      baseURL: baseUrl,
      apiKey: "set in fetch",
      dangerouslyAllowBrowser: true,
      maxRetries: 0,
      timeout: NO_TIMEOUT_MS,
      logLevel: "off",
      fetch: (url, init) =>
        fetch(url, {
          ...init,
          headers: init?.body ? { ...headers, "content-type": "application/json" } : headers,
          redirect: "manual",
          credentials: "omit",
        }),
    });
    this.#client.key = key;
  }

  async listModels(signal?: AbortSignal): Promise<ListedModel[]> {
    const body = await new Patience(new URL(this.#connection.baseUrl).host, LIST_TIMEOUT_MS / 1000).watch(
      (stalled) => this.#send((within) => this.#client.get("/models", within), stalled, signal),
    );
    if (!Array.isArray(body.data)) throw this.#fault(404, undefined);
    return body.data
      .filter(isObject)
      .filter((model) => typeof model.id === "string")
      .map(listedModel);
  }

  /** Every choice's message and the usage, as the provider sent them. */
  async complete(request: object, signal?: AbortSignal) {
    const body = await this.#patience
      .watch((stalled) =>
        this.#send(
          (within) => this.#client.chat.completions.create(request as never, within),
          stalled,
          signal,
        ),
      )
      .catch(async (error: unknown) => {
        const silent = error instanceof ProviderFault && error.kind === "unreachable";
        throw silent ? await this.#explainSilence(error, signal) : error;
      });
    const choices = Array.isArray(body.choices) ? body.choices.filter(isObject) : [];
    const failed = choices.find((choice) => choice.error);
    if (failed) throw this.#fault(200, failed);
    const messages = choices.map((choice) => choice.message).filter(isObject);
    const finishReasons = choices.map((choice) => choice.finish_reason);
    if (messages.length === 0 || finishReasons.includes("error"))
      throw this.#fault(200, "The reply held no message.");
    return { messages, finishReasons, usage: body.usage };
  }

  async #send(
    call: (within: { signal: AbortSignal }) => Promise<unknown>,
    stalled: AbortSignal,
    signal?: AbortSignal,
  ): Promise<Record<string, unknown>> {
    const either = signal ? AbortSignal.any([signal, stalled]) : stalled;
    let body: unknown;
    try {
      body = await call({ signal: either });
    } catch (error) {
      either.throwIfAborted();
      if (error instanceof ProviderFault) throw error;
      if (error instanceof SyntaxError) throw this.#fault(200, "The reply was not whole JSON.");
      throw new ProviderFault("unreachable", unreachable(this.#connection.baseUrl));
    }
    const reply = this.#withoutKey(body);
    // A web page, most likely: the address is a site's and not its API's.
    if (typeof reply === "string" && reply) throw this.#fault(404, undefined);
    if (!isObject(reply) || reply.error) throw this.#fault(200, reply || "The reply was empty.");
    return reply;
  }

  /** A page sees one and the same failed fetch for a wrong key, CORS and a dead address. */
  async #explainSilence(silence: ProviderFault, signal?: AbortSignal): Promise<ProviderFault> {
    const listing = await this.listModels(signal).catch((error: unknown) => error);
    signal?.throwIfAborted();
    const kind = listing instanceof ProviderFault ? listing.kind : undefined;
    if (kind && ["key", "no-key", "workspace", "credit", "address"].includes(kind))
      return listing as ProviderFault;
    if (kind === "unreachable") return (await this.corsFault()) ?? silence;
    return new ProviderFault("server", "The connection broke before the provider's reply could be read.");
  }

  /** After a failed fetch: an opaque request, without the key, shows whether anything is there. */
  async corsFault(): Promise<ProviderFault | undefined> {
    if (typeof location === "undefined") return undefined;
    const { baseUrl } = this.#connection;
    const probe = {
      mode: "no-cors",
      credentials: "omit",
      signal: AbortSignal.timeout(LIST_TIMEOUT_MS),
    } as const;
    if (!(await fetch(`${baseUrl}/models`, probe).catch(() => undefined))) return undefined;
    const preset = presetOf(this.#connection);
    const advice = preset.local
      ? stepFor(preset, location.origin)
      : `Check the base URL. If the server is yours, allow ${location.origin} there.`;
    return new ProviderFault(
      "cors",
      `A server is there, but it does not let this site read its replies (CORS). ${advice}`,
    );
  }

  #fault(status: number, body: unknown): ProviderFault {
    return faultFrom(complaintOf(status, body), this.#connection.key);
  }

  /** A server that echoes its request must not put the key in a trace. */
  #withoutKey(body: unknown): unknown {
    const { key } = this.#connection;
    if (key.length < REAL_KEY_LENGTH || !isObject(body)) return body;
    return JSON.parse(JSON.stringify(body), (_name, value: unknown) =>
      typeof value === "string" ? value.replaceAll(key, "[key]") : value,
    );
  }
}

function unreachable(baseUrl: string): string {
  const mixed =
    typeof location !== "undefined" && location.protocol === "https:" && baseUrl.startsWith("http:");
  const blocked = mixed
    ? " From an https page, the browser may ask before it reaches your computer, or block it; a copy of the course on localhost is never blocked."
    : "";
  return `Nothing answers at ${baseUrl}. Check the address, your connection, and that the server is running.${blocked}`;
}

function listedModel({ id, shutdown_date: date, pricing }: Record<string, unknown>): ListedModel {
  const perMillion = (perToken: unknown) => Number((Number(perToken ?? Number.NaN) * 1e6).toPrecision(6));
  const price = isObject(pricing)
    ? { input: perMillion(pricing.prompt), output: perMillion(pricing.completion) }
    : undefined;
  const day = new Date(typeof date === "number" ? date * 1000 : String(date)).toJSON()?.slice(0, 10);
  return {
    id: String(id),
    shutdownDate: date === null ? null : day,
    price: price && price.input >= 0 && price.output >= 0 ? price : undefined,
  };
}
