/** Keeps a Run or Submit stored while it is unfinished, so that whatever cuts it short leaves a Resume. */

import { sameJson } from "../../basics/json.ts";
import type { ModelChoice, ModelStatus } from "../../models/real/choice.ts";
import { type Spent, type Unscored, unscoredRuns } from "../../storage/progress/unscored.ts";
import { randomId } from "../../storage/store/random-id.ts";
import { chosenModel } from "./choice.ts";

const THIS_PAGE = randomId();
const INTERRUPTED = "Its page was closed or reloaded, or is still running it in another tab.";

export type Unfinished = Unscored & { key: string };

/** Submits first. What this page is running is left out. */
export async function unfinishedRuns(problem: string): Promise<Unfinished[]> {
  return (await unscoredRuns.entries(problem))
    .map(([key, run]) => ({ ...run, key }))
    .filter(({ runningIn }) => runningIn !== THIS_PAGE)
    .sort((one, other) => Number(other.request.hidden) - Number(one.request.hidden));
}

interface Order {
  problem: string;
  request: Unscored["request"];
  useCache: boolean;
  unfinished: Unfinished[];
  /** The one whose Resume was pressed. */
  resumed?: Unfinished | undefined;
}

export class Resumable {
  readonly choice: ModelChoice;
  /** What an earlier try paid for, and this one gets from the cache. */
  readonly keptTokens: number;
  readonly #request: Unscored["request"];
  readonly #key: string;
  readonly #replaces: string[];
  readonly #before: Unscored["paid"];
  #paid: Unscored["paid"];
  #ended = false;

  constructor({ problem, request, useCache, unfinished, resumed }: Order) {
    const choice = chosenModel(resumed?.paid?.useCache ?? useCache);
    const sameKind = unfinished.filter((run) => run.request.hidden === request.hidden);
    this.#request = request;
    this.#key = [problem, request.hidden ? "submit" : "run", choice.kind].join("/");
    // A try on the practice model leaves a paid one alone.
    const replaced = sameKind.filter(
      (run) => choice.kind === "real" || !run.paid || run.key === resumed?.key,
    );
    this.#replaces = replaced.map(({ key }) => key);
    this.choice = choice;
    if (choice.kind === "real") {
      const { baseUrl, model } = choice.connection;
      // Submitting the same code again is a Resume too, unless it is to be without the cache.
      const again = useCache ? sameKind.find((run) => run.paid && sameJson(run.request, request)) : undefined;
      const earlier = (resumed ?? again)?.paid;
      const before = earlier?.baseUrl === baseUrl && earlier.model === model ? earlier : undefined;
      const nothingYet = { since: Date.now(), keptTokens: 0, spent: { tokens: 0, costUsd: 0 } };
      this.#paid = this.#before = { ...(before ?? nothingYet), baseUrl, model, useCache: choice.useCache };
      this.choice = { ...choice, resumesFrom: before?.since };
    }
    this.keptTokens = this.#before?.keptTokens ?? 0;
  }

  /** Over all tries. Undefined on the practice model. */
  get spent(): Spent | undefined {
    return this.#paid?.spent;
  }

  async begin(): Promise<void> {
    await this.#keepRunning();
    const others = this.#replaces.filter((key) => key !== this.#key || !this.#paid);
    if (others.length > 0) await unscoredRuns.delete(...others);
  }

  note(status: ModelStatus | undefined): void {
    const before = this.#before;
    if (!status || !before || this.#ended) return;
    const { tokens, costUsd } = before.spent;
    const paid = {
      ...before,
      keptTokens: Math.max(before.keptTokens, status.keptTokens),
      spent: {
        tokens: tokens + status.tokens,
        costUsd: costUsd === null || status.costUsd === null ? null : costUsd + status.costUsd,
      },
    };
    if (sameJson(paid, this.#paid)) return;
    this.#paid = paid;
    void this.#keepRunning();
  }

  /** With a message it can be resumed. Without, nothing of it stays. */
  async end(message?: string): Promise<void> {
    if (this.#ended) return;
    this.#ended = true;
    if (message) await unscoredRuns.set(this.#key, { request: this.#request, message, paid: this.#paid });
    else if (this.#paid) await unscoredRuns.delete(this.#key);
  }

  async #keepRunning(): Promise<void> {
    const run = { request: this.#request, message: INTERRUPTED, runningIn: THIS_PAGE, paid: this.#paid };
    if (this.#paid && !this.#ended) await unscoredRuns.set(this.#key, run);
  }
}
