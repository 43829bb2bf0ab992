import pLimit from "p-limit";
import type { Usage } from "../chat.ts";
import type { Connection, DailyCap } from "./choice.ts";
import { costOf, formatAmount } from "./cost.ts";
import { ProviderFault } from "./faults.ts";
import { isFree, priceOf } from "./known-models.ts";
import type { Records } from "./records.ts";
import { HOLD_MS, renewHold, settleHold, takeHold } from "./spending.ts";

/** Other tokenizers count the same text at up to about one and a half times o200k. */
const TOKENIZER_MARGIN = 2;
/** What a server's chat template adds, above all its own instructions for tools. */
const TEMPLATE_TOKENS = 500;
/** How often to look whether another tab or process has made room. */
const LOOK_AGAIN_MS = 250;

/** A request, in our tokens. */
export interface Size {
  prompt: number;
  replyLimit: number;
}

export interface Bill {
  usage: Usage;
  cacheWrites: number;
}

export interface Purse {
  connection: Connection;
  cap: DailyCap;
  records: Records;
  /** Ends the message about the cap. */
  howToRaiseCap: string;
}

/** Sets aside the most that each request can cost before it goes, so that many at once cannot pass the cap. */
export class SpendGuard {
  readonly #purse: Purse;
  readonly #oneAtATime = pLimit(1);
  #onSettled = () => {};
  /** Both rise to the most that this server has been seen to count. */
  #margin = TOKENIZER_MARGIN;
  #longestReply = 0;

  constructor(purse: Purse) {
    this.#purse = purse;
  }

  /** Adds `costUsd`, which is undefined where the price is unknown. `stopWaiting` matters only until it goes. */
  async pay<T extends Bill>(size: Size, send: () => Promise<T>, stopWaiting?: AbortSignal) {
    const { records, connection } = this.#purse;
    const id = crypto.randomUUID();
    if (!isFree(connection)) await this.#oneAtATime(() => this.#hold(id, size, stopWaiting));
    const renewal = setInterval(() => renewHold(records, id).catch(() => {}), HOLD_MS / 3);
    let used = { tokens: 0, usd: this.#costOf(0, 0, 0) };
    let sent = false;
    try {
      stopWaiting?.throwIfAborted();
      sent = true;
      const bill = await send();
      const { prompt_tokens: prompt, completion_tokens: reply, total_tokens: tokens } = bill.usage;
      used = { tokens, usd: this.#costOf(prompt, reply, Math.min(prompt, bill.cacheWrites)) };
      this.#margin = Math.max(
        this.#margin,
        (prompt - TEMPLATE_TOKENS) / Math.max(size.prompt, TEMPLATE_TOKENS),
      );
      if (reply > size.replyLimit) this.#longestReply = Math.max(this.#longestReply, reply);
      return { ...bill, costUsd: used.usd };
    } catch (error) {
      if (sent && wasAbandoned(error)) used = { tokens: size.prompt, usd: this.#costOf(size.prompt, 0, 0) };
      throw error;
    } finally {
      clearInterval(renewal);
      await settleHold(records, id, connection.baseUrl, used);
      this.#onSettled();
    }
  }

  async #hold(id: string, size: Size, stopWaiting?: AbortSignal): Promise<void> {
    const { records, connection, cap, howToRaiseCap } = this.#purse;
    for (;;) {
      stopWaiting?.throwIfAborted();
      const settled = new Promise<void>((resolve) => {
        this.#onSettled = resolve;
      });
      const prompt = size.prompt * this.#margin + TEMPLATE_TOKENS;
      const reply = Math.max(size.replyLimit, this.#longestReply);
      const most = this.#costOf(prompt, reply, prompt) ?? prompt + reply;
      const { outcome, today } = await takeHold(records, id, connection, cap, most);
      if (outcome === "held") return;
      if (outcome === "over") {
        const [spent, limit] = [today.spent, today.cap].map((amount) => formatAmount(amount, today.unit));
        throw new ProviderFault(
          "cap",
          `The next request could pass your daily cap of ${limit} (${spent} used today). ${howToRaiseCap}`,
        );
      }
      await Promise.race([settled, new Promise((resolve) => setTimeout(resolve, LOOK_AGAIN_MS))]);
    }
  }

  #costOf(prompt: number, reply: number, cacheWrites: number): number | undefined {
    const price = priceOf(this.#purse.connection);
    return price && costOf(price, prompt, reply, cacheWrites);
  }
}

/** We hung up on a request that the provider had taken, and will most likely bill. */
function wasAbandoned(error: unknown): boolean {
  return error instanceof ProviderFault ? error.kind === "stalled" : (error as Error).name === "AbortError";
}
