import { ProviderFault } from "./faults.ts";

const MAX_WIND_DOWN_MS = 10_000;

/**
 * A fault ends the run, and the engine then aborts every request. Those in flight are being paid for,
 * so the fault is held back until their replies are in the cache, and meanwhile no other starts.
 */
export class WindDown {
  readonly #inFlight = new Set<Promise<unknown>>();
  #failed = new AbortController();

  /** `failed` aborts, with the fault as its reason, when no further request should start. */
  async run<T>(ask: (failed: AbortSignal) => Promise<T>): Promise<T> {
    const failed = this.#failed;
    const asking = ask(failed.signal);
    this.#inFlight.add(asking);
    try {
      return await asking;
    } catch (error) {
      if (!(error instanceof ProviderFault)) throw error;
      failed.abort(error);
      await new Promise((resolve) => {
        const timer = setTimeout(resolve, MAX_WIND_DOWN_MS);
        void Promise.allSettled(this.#inFlight).then(() => resolve(clearTimeout(timer)));
      });
      if (this.#failed === failed) this.#failed = new AbortController();
      throw error;
    } finally {
      this.#inFlight.delete(asking);
    }
  }
}
