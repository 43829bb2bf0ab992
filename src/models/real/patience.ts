import type { Unanswered } from "./choice.ts";
import { ProviderFault } from "./faults.ts";

const OVERDUE_MS = 10_000;

interface Open {
  since: number;
  overdue: boolean;
  restart(): void;
}

/**
 * Watches the requests that one endpoint has not answered yet. Any reply restarts the limit of them all,
 * because a server that answers in turn is busy and not stalled.
 */
export class Patience {
  readonly #host: string;
  readonly #limitSeconds: number;
  readonly #onChange: (unanswered: Unanswered | null) => void;
  readonly #open = new Set<Open>();
  #announced: Unanswered | null = null;

  constructor(
    host: string,
    limitSeconds: number,
    onChange: (unanswered: Unanswered | null) => void = () => {},
  ) {
    this.#host = host;
    this.#limitSeconds = limitSeconds;
    this.#onChange = onChange;
  }

  /** `stalled` aborts with a `ProviderFault` at the limit. */
  async watch<T>(send: (stalled: AbortSignal) => Promise<T>): Promise<T> {
    const stalled = new AbortController();
    let limit: ReturnType<typeof setTimeout> | undefined;
    const open: Open = {
      since: Date.now(),
      overdue: false,
      restart: () => {
        clearTimeout(limit);
        limit = setTimeout(() => stalled.abort(this.#fault()), this.#limitSeconds * 1000);
      },
    };
    const overdue = setTimeout(() => {
      open.overdue = true;
      this.#announce();
    }, OVERDUE_MS);
    open.restart();
    this.#open.add(open);
    this.#announce();
    try {
      const reply = await send(stalled.signal);
      for (const other of this.#open) other.restart();
      return reply;
    } finally {
      clearTimeout(limit);
      clearTimeout(overdue);
      this.#open.delete(open);
      this.#announce();
    }
  }

  #announce(): void {
    const [oldest] = this.#open;
    const unanswered = oldest
      ? { host: this.#host, overdueSince: oldest.overdue ? oldest.since : null }
      : null;
    if (unanswered?.overdueSince === this.#announced?.overdueSince) return;
    this.#announced = unanswered;
    this.#onChange(unanswered);
  }

  #fault(): ProviderFault {
    return new ProviderFault(
      "stalled",
      `${this.#host} took a request, but sent no whole reply in ${this.#limitSeconds} seconds. Try again, or allow more seconds for a reply if the model is only slow.`,
    );
  }
}
