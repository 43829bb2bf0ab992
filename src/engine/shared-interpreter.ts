import type { Ending, Host, Interpreter, Interpreters, Job } from "./interpreter.ts";
import { packagesIn } from "./packages.ts";

/** One interpreter for many jobs, replaced when a job kills it. It ends when `signal` aborts. */
export class SharedInterpreter {
  readonly #interpreters: Interpreters;
  readonly #signal: AbortSignal | undefined;
  #current: Promise<Interpreter> | undefined;

  constructor(interpreters: Interpreters, signal?: AbortSignal) {
    this.#interpreters = interpreters;
    this.#signal = signal;
    signal?.addEventListener("abort", this.close);
  }

  /** With the packages that `source` imports. */
  async ready(source = ""): Promise<Interpreter> {
    this.#signal?.throwIfAborted();
    this.#current ??= this.#interpreters.take();
    const awaited = this.#current;
    const interpreter = await awaited;
    await interpreter.load(packagesIn(source));
    if (interpreter.alive) return interpreter;
    if (this.#current === awaited) this.#current = undefined;
    return this.ready(source);
  }

  /** Rejects with the signal's reason once it aborts. On `interrupted`, run the job again with a new host. */
  async run(job: Job, host: Host): Promise<Ending> {
    const ending = await (await this.ready(job.source)).run(job, host);
    this.#signal?.throwIfAborted();
    return ending;
  }

  readonly close = (): void => {
    this.#signal?.removeEventListener("abort", this.close);
    this.#current?.then(
      (interpreter) => interpreter.close(),
      () => {},
    );
  };
}
