import { type ChatRequest, type Model, RefusedRequest, type Reply } from "../chat.ts";
import { countUsage, promptTokens, requestSizes } from "../tokens.ts";
import type { Connection, DailyCap, ModelStatus } from "./choice.ts";
import { type Completion, Dialect } from "./dialect.ts";
import { ProviderFault } from "./faults.ts";
import { parallelOf, priceOf, replacementFor, replyLimitOf } from "./known-models.ts";
import { Pace } from "./pace.ts";
import { presetOf } from "./presets.ts";
import type { Records } from "./records.ts";
import { type CachedReply, findReply, keepReply, requestHash } from "./reply-cache.ts";
import { SpendGuard } from "./spend-guard.ts";
import { standing } from "./spending.ts";
import { WindDown } from "./wind-down.ts";

/** Tokenizers differ, but none needs this few of o200k's tokens for the same text. */
const CUT_PROMPT_SHARE = 0.7;
const SMALLEST_CONTEXT = 2048;

export interface RealModelOptions {
  connection: Connection;
  cap: DailyCap;
  records: Records;
  /** Ends the message about the cap. */
  howToRaiseCap: string;
  /** Replies cached before this time are asked for again. `Infinity` runs without the cache. */
  cachedSince?: number;
  onStatus?: ((status: ModelStatus) => void) | undefined;
  /** The first wait before a retry, when the provider names none. */
  backoffMs?: number;
}

/** A provider's model, for one run: cached, capped, paced and normalised, in that order. */
export class RealModel implements Model {
  readonly name: string;
  readonly #options: RealModelOptions;
  readonly #dialect: Dialect;
  readonly #pace: Pace;
  readonly #guard: SpendGuard;
  readonly #windDown = new WindDown();
  readonly #asking = new Map<string, Promise<unknown>>();
  #status: ModelStatus;

  constructor(options: RealModelOptions) {
    const { connection, cap, records } = options;
    this.name = connection.model;
    this.#options = options;
    this.#dialect = new Dialect(connection);
    this.#pace = new Pace(parallelOf(connection), (waiting) => this.#report({ waiting }), options.backoffMs);
    this.#guard = new SpendGuard(records, connection, cap, options.howToRaiseCap);
    const costUsd = priceOf(connection) ? 0 : null;
    const nothingYet = { fresh: 0, cached: 0, tokens: 0, estimated: false, dropped: [], warnings: [] };
    this.#status = { ...nothingYet, costUsd, today: null, waiting: null, retired: null };
  }

  async chat(request: ChatRequest, signal?: AbortSignal): Promise<Reply> {
    const hash = await requestHash(this.#options.connection, request);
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

  async #answer(request: ChatRequest, hash: string, signal?: AbortSignal): Promise<Reply> {
    signal?.throwIfAborted();
    const { records, cachedSince = 0 } = this.#options;
    const found = await findReply(records, hash);
    if (found && found.storedAt >= cachedSince) {
      return this.#count({ ...found, reply: { ...found.reply, cached: true, costUsd: 0 } });
    }
    return this.#windDown.run(async (failed) => {
      const counted = promptTokens(requestSizes(request));
      const { reply, completion } = await this.#guard.pay(counted, () => this.#ask(request, failed, signal));
      const warnings = this.#warningsAbout(completion, counted);
      const entry = { hash, storedAt: Date.now(), dropped: [...this.#dialect.dropped], warnings, reply };
      await keepReply(records, entry);
      return this.#count(entry);
    });
  }

  async #ask(request: ChatRequest, failed: AbortSignal, signal?: AbortSignal) {
    const stopWaiting = signal ? AbortSignal.any([failed, signal]) : failed;
    const completion = await this.#pace
      .run(() => this.#dialect.complete(request, signal), stopWaiting)
      .catch((error: unknown) => {
        throw error instanceof ProviderFault ? this.#explained(error) : error;
      });
    const { message, usage, seconds } = completion;
    const counts = usage ? { usage } : { usage: countUsage(request, message), estimated: true };
    return { completion, reply: { message, seconds, ...counts } as Reply };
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

  #warningsAbout({ usage, finishReason }: Completion, counted: number): string[] {
    const { connection } = this.#options;
    const warnings: string[] = [];
    if (usage && counted > SMALLEST_CONTEXT && usage.prompt_tokens < counted * CUT_PROMPT_SHARE) {
      const remedy = presetOf(connection).cutsPrompts;
      const cut = `The server read only ${usage.prompt_tokens} of about ${counted} tokens, and cut the rest.`;
      if (remedy) throw new ProviderFault("context", `${cut} ${remedy}`);
      warnings.push("The server reports far fewer tokens than were sent. It may be cutting long prompts.");
    }
    if (finishReason === "length")
      warnings.push(`A reply was cut off: the limit is ${replyLimitOf(connection)} tokens.`);
    if (finishReason === "content_filter") warnings.push("The provider's content filter withheld a reply.");
    return warnings;
  }

  async #count({ reply, dropped, warnings }: CachedReply): Promise<Reply> {
    const { records, connection, cap } = this.#options;
    const today = await standing(records, connection, cap);
    const before = this.#status;
    this.#report({
      today,
      ...(reply.cached
        ? { cached: before.cached + 1 }
        : { fresh: before.fresh + 1, tokens: before.tokens + reply.usage.total_tokens }),
      costUsd: before.costUsd === null ? null : before.costUsd + (reply.costUsd ?? 0),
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
