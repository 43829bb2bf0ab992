import type { Host } from "../../engine/interpreter.ts";

export const START_UP_SECONDS = 60;

/** Charges a command's time from its first request to the model, except while the engine answers. */
export class CommandClock {
  readonly #host: Host;
  readonly #onTimeUp: (cause: string) => void;
  #watchdog: ReturnType<typeof setTimeout> | undefined;
  #begun = false;
  #since: number | undefined;

  constructor(host: Host, onTimeUp: (cause: string) => void, startUpSeconds = START_UP_SECONDS) {
    this.#host = host;
    this.#onTimeUp = onTimeUp;
    const cause = `The command neither ended nor called the model within ${startUpSeconds} seconds, and was stopped.`;
    this.#watchdog = setTimeout(() => onTimeUp(cause), startUpSeconds * 1000);
  }

  /** The engine has a call to answer. */
  pause(isToTheModel: boolean): void {
    this.#begun ||= isToTheModel;
    if (this.#begun) this.stop();
  }

  resume(): void {
    if (!this.#begun) return;
    this.#since = performance.now();
    const cause = "The command was still running when the task's seconds ran out, and was stopped.";
    this.#watchdog = setTimeout(() => this.#onTimeUp(cause), this.#host.secondsLeft() * 1000);
  }

  stop(): void {
    clearTimeout(this.#watchdog);
    if (this.#since !== undefined) this.#host.charge((performance.now() - this.#since) / 1000);
    this.#since = undefined;
  }
}
