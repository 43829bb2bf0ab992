import type { Wait } from "./choice.ts";
import { type FaultKind, ProviderFault } from "./faults.ts";

/** The faults that may pass. */
const RETRIES: Partial<Record<FaultKind, { times: number; reason: string }>> = {
  server: { times: 4, reason: "The provider had a fault" },
  blank: { times: 2, reason: "The provider sent an empty reply" },
  unreachable: { times: 1, reason: "The provider did not answer" },
  stalled: { times: 1, reason: "The provider did not answer" },
};
/** Pace limits in a row with no reply between them. */
const MAX_SETBACKS = 6;
/** A longer wait is a limit for the hour or the day. */
const MAX_WAIT_MS = 120_000;

/**
 * Decides when each request to one provider may go. A pace limit holds them all back and halves how
 * many go at once; replies slowly raise that again.
 */
export class Pace {
  readonly #most: number;
  readonly #onWait: (wait: Wait | null) => void;
  readonly #backoffMs: number;
  #queue = new Set<() => void>();
  #allowed: number;
  #active = 0;
  #hold: Wait = { until: 0, reason: "" };
  #timer: ReturnType<typeof setTimeout> | undefined;
  #announced: Wait | null = null;
  #gapMs = 0;
  /** Requests that were in flight together are refused together, and that is one setback. */
  #round = 0;
  #setbacks = 0;

  constructor(parallel: number, onWait: (wait: Wait | null) => void, backoffMs = 1000) {
    this.#most = this.#allowed = parallel;
    this.#onWait = onWait;
    this.#backoffMs = backoffMs;
  }

  async run<T>(send: () => Promise<T>, signal?: AbortSignal): Promise<T> {
    let turn = this.#turn(false, signal);
    for (const failures: FaultKind[] = []; ; ) {
      await turn;
      const round = this.#round;
      try {
        const result = await send();
        this.#setbacks = 0;
        this.#allowed = Math.min(this.#most, this.#allowed + 1 / this.#allowed);
        return result;
      } catch (error) {
        if (!(error instanceof ProviderFault) || (error.complaint?.waitMs ?? 0) > MAX_WAIT_MS) throw error;
        if (error.kind === "pace") this.#slowDown(error, round);
        else this.#backOff(error, failures);
        // It joins the queue before its place is freed: a short wait may be over by then.
        turn = this.#turn(failures.length > 0, signal);
      } finally {
        this.#active--;
        this.#admit();
      }
    }
  }

  #slowDown(fault: ProviderFault, round: number): void {
    if (round === this.#round) {
      // One refusal may be a burst. After a second, keep to the rate that the provider states.
      const perMinute = Number(
        /requests per min.{0,20}Limit:? (\d+)/i.exec(fault.complaint?.message ?? "")?.[1],
      );
      if (perMinute && this.#round > 0) this.#gapMs = 60_000 / perMinute;
      this.#round++;
      this.#setbacks++;
      this.#allowed = Math.max(1, this.#allowed / 2);
    }
    if (this.#setbacks > MAX_SETBACKS) throw fault;
    const waitMs = fault.complaint?.waitMs ?? this.#backoffMs * 2 ** this.#setbacks;
    this.#holdFor(waitMs, "The provider asked us to slow down");
  }

  #backOff(fault: ProviderFault, failures: FaultKind[]): void {
    const retry = RETRIES[fault.kind];
    const before = failures.filter((kind) => kind === fault.kind).length;
    if (!retry || before >= retry.times) throw fault;
    failures.push(fault.kind);
    this.#holdFor(fault.complaint?.waitMs ?? this.#backoffMs * 2 ** before, retry.reason);
  }

  #holdFor(ms: number, reason: string): void {
    if (Date.now() + ms > this.#hold.until) this.#hold = { until: Date.now() + ms, reason };
  }

  /** A retry goes first, or a dead server would be given up only after the whole queue had tried it. */
  #turn(isRetry: boolean, signal?: AbortSignal): Promise<void> {
    signal?.throwIfAborted();
    return new Promise((resolve, reject) => {
      const leave = () => {
        this.#queue.delete(start);
        this.#admit();
        reject(signal?.reason);
      };
      const start = () => {
        signal?.removeEventListener("abort", leave);
        resolve();
      };
      signal?.addEventListener("abort", leave, { once: true });
      this.#queue = new Set(isRetry ? [start, ...this.#queue] : [...this.#queue, start]);
      this.#admit();
    });
  }

  #admit(): void {
    for (const start of this.#queue) {
      if (this.#active >= Math.floor(this.#allowed) || Date.now() < this.#hold.until) break;
      this.#queue.delete(start);
      this.#active++;
      if (this.#gapMs) this.#holdFor(this.#gapMs, "Keeping to the pace that this account allows");
      start();
    }
    clearTimeout(this.#timer);
    const blocked =
      this.#queue.size > 0 && (this.#active < Math.floor(this.#allowed) || Date.now() < this.#hold.until);
    this.#timer = blocked ? setTimeout(() => this.#admit(), this.#hold.until - Date.now()) : undefined;
    // A timer can fire a moment early, and that is no new wait.
    const wait = blocked ? this.#hold : null;
    if (wait === this.#announced) return;
    this.#announced = wait;
    this.#onWait(wait);
  }
}
