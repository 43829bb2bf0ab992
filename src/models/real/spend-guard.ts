import pLimit from "p-limit";
import type { Reply } from "../chat.ts";
import type { Connection, DailyCap } from "./choice.ts";
import { costOf, formatAmount } from "./cost.ts";
import { ProviderFault } from "./faults.ts";
import { priceOf, replyLimitOf } from "./known-models.ts";
import type { Records } from "./records.ts";
import { addSpending, standing } from "./spending.ts";

interface Hold {
  most: number;
  settled: Promise<unknown>;
}

/** Sets aside the most that each request can cost before it goes, so that many at once cannot pass the cap. */
export class SpendGuard {
  readonly #records: Records;
  readonly #connection: Connection;
  readonly #cap: DailyCap;
  readonly #howToRaise: string;
  readonly #oneAtATime = pLimit(1);
  readonly #inFlight = new Set<Hold>();

  constructor(records: Records, connection: Connection, cap: DailyCap, howToRaise: string) {
    this.#records = records;
    this.#connection = connection;
    this.#cap = cap;
    this.#howToRaise = howToRaise;
  }

  /** Adds `costUsd` to the reply, where the price is known. */
  async pay<T extends { reply: Reply }>(promptTokens: number, send: () => Promise<T>): Promise<T> {
    const price = priceOf(this.#connection);
    const replyTokens = replyLimitOf(this.#connection);
    const most = price ? costOf(price, promptTokens, replyTokens) : promptTokens + replyTokens;
    const { paid } = await this.#oneAtATime(async () => {
      await this.#roomFor(most);
      const paid = send().then((sent) => this.#record(sent));
      const hold: Hold = { most, settled: paid.catch(() => {}).then(() => this.#inFlight.delete(hold)) };
      this.#inFlight.add(hold);
      return { paid };
    });
    return paid;
  }

  async #roomFor(most: number): Promise<void> {
    for (;;) {
      // Listed before the read, so a request that ends meanwhile is counted twice and never missed.
      const holds = [...this.#inFlight];
      const today = await standing(this.#records, this.#connection, this.#cap);
      if (!today || holds.reduce((sum, hold) => sum + hold.most, today.spent + most) <= today.cap) return;
      if (!holds.length) {
        const [spent, cap] = [today.spent, today.cap].map((amount) => formatAmount(amount, today.unit));
        throw new ProviderFault(
          "cap",
          `The next request could pass your daily cap of ${cap} (${spent} used today). ${this.#howToRaise}`,
        );
      }
      await Promise.race(holds.map((hold) => hold.settled));
    }
  }

  async #record<T extends { reply: Reply }>(sent: T): Promise<T> {
    const { prompt_tokens, completion_tokens, total_tokens } = sent.reply.usage;
    const price = priceOf(this.#connection);
    const costUsd = price && costOf(price, prompt_tokens, completion_tokens);
    await addSpending(this.#records, this.#connection.baseUrl, total_tokens, costUsd);
    return costUsd === undefined ? sent : { ...sent, reply: { ...sent.reply, costUsd } };
  }
}
