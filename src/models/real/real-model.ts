import { type ChatRequest, type Model, RefusedRequest, type Reply } from "../chat.ts";
import { promptTokens } from "../request-sizes.ts";
import { countUsage, requestSizes } from "../tokens.ts";
import { isBlank } from "./blank-replies.ts";
import type { ModelStatus } from "./choice.ts";
import { Dialect } from "./dialect.ts";
import { ProviderFault } from "./faults.ts";
import { parallelOf, priceOf, replacementFor, replyLimitOf } from "./known-models.ts";
import { Pace } from "./pace.ts";
import { presetOf } from "./presets.ts";
import { type CachedReply, findReply, keepReply, requestHash } from "./reply-cache.ts";
import { type Purse, SpendGuard } from "./spend-guard.ts";
import { capUseToday } from "./spending.ts";
import { WindDown } from "./wind-down.ts";

/** Tokenizers differ, but none needs this few of o200k's tokens for the same text. */
const CUT_PROMPT_SHARE = 0.7;
const SMALLEST_CONTEXT = 2048;

export interface RealModelOptions extends Purse {
  /** Replies cached before this time are asked for again. `Infinity` runs without the cache. */
  cachedSince?: number;
  onStatus?: ((status: ModelStatus) => void) | undefined;
  /** The first wait before a retry, when the provider names none. */
  backoffMs?: number;
}

/** A provider's model, for one run: cached, paced, capped and normalised, in that order. */
export class RealModel implements Model {
  readonly name: string;
  readonly #options: RealModelOptions;
  readonly #dialect: Dialect;
  readonly #pace: Pace;
  readonly #guard: SpendGuard;
  readonly #windDown = new WindDown();
  readonly #asking = new Map<string, Promise<unknown>>();
  /** How often each request with a temperature has been made. */
  readonly #samples = new Map<string, number>();
  #status: ModelStatus;

  constructor(options: RealModelOptions) {
    const { connection, records } = options;
    this.name = connection.model;
    this.#options = options;
    this.#dialect = new Dialect(connection, records, (unanswered) => this.#report({ unanswered }));
    this.#pace = new Pace(parallelOf(connection), (waiting) => this.#report({ waiting }), options.backoffMs);
    this.#guard = new SpendGuard(options);
    const costUsd = priceOf(connection) ? 0 : null;
    const nothingYet = {
      fresh: 0,
      cached: 0,
      blank: 0,
      tokens: 0,
      keptTokens: 0,
      estimated: false,
      dropped: [],
      warnings: [],
    };
    this.#status = { ...nothingYet, costUsd, today: null, unanswered: null, waiting: null, retired: null };
  }

  async chat(request: ChatRequest, signal?: AbortSignal): Promise<Reply> {
    const hash = await this.#hashOf(request);
    // Equal requests take turns, so all get the first one's reply, whichever task came first.
    const answer = () => this.#answer(request, hash, signal);
    const asking = (this.#asking.get(hash) ?? Promise.resolve()).then(answer, answer);
    this.#asking.set(hash, asking);
    try {
      return await asking;
    } finally {
      if (this.#asking.get(hash) === asking) this.#asking.delete(hash);
    }
  }

  /** A harness that sets a temperature and asks again wants another sample, so each has its place in the cache. */
  async #hashOf(request: ChatRequest): Promise<string> {
    const hash = await requestHash(this.#options.connection, request);
    if (!request.temperature) return hash;
    const sample = (this.#samples.get(hash) ?? 0) + 1;
    this.#samples.set(hash, sample);
    return `${hash}/${sample}`;
  }

  async #answer(request: ChatRequest, hash: string, signal?: AbortSignal): Promise<Reply> {
    signal?.throwIfAborted();
    const { connection, records, cachedSince = 0 } = this.#options;
    const found = await findReply(records, hash);
    // Version 1 of the cache may hold blank replies.
    if (
      found &&
      found.storedAt >= cachedSince &&
      !isBlank(found.reply, request, replyLimitOf(connection, request))
    ) {
      return this.#count({ ...found, reply: { ...found.reply, cached: true, costUsd: 0 } });
    }
    return this.#windDown.run(async (failed) => {
      const counted = promptTokens(requestSizes(request));
      const reply = await this.#ask(request, counted, failed, signal);
      const warnings = this.#warningsAbout(reply, request, counted);
      const entry = { hash, storedAt: Date.now(), dropped: [...this.#dialect.dropped], warnings, reply };
      if (!reply.blank) await keepReply(records, entry);
      return this.#count(entry);
    });
  }

  /** A blank reply is asked for again. If it stays blank, the harness gets it, marked, with the cost of all tries. */
  async #ask(
    request: ChatRequest,
    counted: number,
    failed: AbortSignal,
    signal?: AbortSignal,
  ): Promise<Reply> {
    const stopWaiting = signal ? AbortSignal.any([failed, signal]) : failed;
    const size = { prompt: counted, replyLimit: replyLimitOf(this.#options.connection, request) };
    const complete = async () => {
      const { usage, ...completion } = await this.#dialect.complete(request, signal);
      const counts = usage ? { usage } : { usage: countUsage(request, completion.message), estimated: true };
      return { ...completion, ...counts };
    };
    let reply: Reply | undefined;
    const tryOnce = async () => {
      const { cacheWrites: _writes, costUsd, ...paid } = await this.#guard.pay(size, complete, stopWaiting);
      this.#bill(paid.usage.total_tokens, costUsd);
      reply = {
        ...paid,
        ...(costUsd !== undefined && { costUsd: costUsd + (reply?.costUsd ?? 0) }),
        ...(isBlank(paid, request, size.replyLimit) && { blank: true }),
      };
      // The same limit or filter would only empty it again.
      if (reply.blank && paid.finishReason === "stop")
        throw new ProviderFault("blank", "The reply was empty.");
      return reply;
    };
    return this.#pace.run(tryOnce, stopWaiting).catch((error: unknown) => {
      if (!(error instanceof ProviderFault)) throw error;
      if (error.kind === "blank" && reply) return reply;
      throw this.#explained(error);
    });
  }

  #explained(fault: ProviderFault): Error {
    if (fault.complaint?.labels.includes("context_length_exceeded")) {
      return new RefusedRequest(
        "This request is longer than the model can read. Send fewer or shorter messages.",
      );
    }
    if (fault.kind !== "retired") return fault;
    this.#report({ retired: this.name });
    const replacement = replacementFor(this.name);
    if (!replacement) return fault;
    return new ProviderFault(
      "retired",
      `The provider has retired ${this.name}. Its replacement is ${replacement}.`,
    );
  }

  #warningsAbout({ usage, estimated, finishReason }: Reply, request: ChatRequest, counted: number): string[] {
    const { connection } = this.#options;
    const warnings: string[] = [];
    if (!estimated && counted > SMALLEST_CONTEXT && usage.prompt_tokens < counted * CUT_PROMPT_SHARE) {
      const remedy = presetOf(connection).cutsPrompts;
      const cut = `The server read only ${usage.prompt_tokens} of about ${counted} tokens, and cut the rest.`;
      if (remedy) throw new ProviderFault("context", `${cut} ${remedy}`);
      warnings.push("The server reports far fewer tokens than were sent. It may be cutting long prompts.");
    }
    const limit = replyLimitOf(connection, request);
    if (finishReason === "length" && limit !== request.max_tokens)
      warnings.push(`A reply was cut off: the limit is ${limit} tokens.`);
    if (finishReason === "content_filter") warnings.push("The provider's content filter withheld a reply.");
    return warnings;
  }

  #bill(tokens: number, usd = 0): void {
    const before = this.#status;
    this.#report({
      tokens: before.tokens + tokens,
      costUsd: before.costUsd === null ? null : before.costUsd + usd,
    });
  }

  async #count({ reply, dropped, warnings }: CachedReply): Promise<Reply> {
    const { records, connection, cap } = this.#options;
    const today = await capUseToday(records, connection, cap);
    const before = this.#status;
    this.#report({
      today,
      ...(reply.cached ? { cached: before.cached + 1 } : { fresh: before.fresh + 1 }),
      ...(reply.blank
        ? { blank: before.blank + 1 }
        : { keptTokens: before.keptTokens + reply.usage.total_tokens }),
      estimated: before.estimated || reply.estimated === true,
      dropped: [...new Set([...before.dropped, ...dropped])],
      warnings: [...new Set([...before.warnings, ...warnings])],
    });
    return reply;
  }

  #report(change: Partial<ModelStatus>): void {
    this.#status = { ...this.#status, ...change };
    this.#options.onStatus?.(this.#status);
  }
}
