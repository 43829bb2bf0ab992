import type { Interpreter, Interpreters } from "../../engine/interpreter.ts";
import type { LoadWheels, WheelGroup } from "../../engine/wheels.ts";
import { type Boot, type Channel, fromGuest, type Snapshot } from "./protocol.ts";
import { RemoteInterpreter } from "./remote-interpreter.ts";

/** What can wait does not compete with a Run for the processor, unless the Run takes longer than this. */
const SHORT_RUN_MS = 1200;
/** After a Run, for the page to draw its results. */
const DRAWING_MS = 150;

type Contents = Pick<Boot, "snapshot" | "wheels">;

/** Starts a sandbox, which need not wait for `contents`, and sends it its `boot` message. */
export type Launch = (contents: Promise<Contents>) => Promise<Channel>;

/** Where a snapshot outlasts the pool. It is only a short cut, so either may fail. */
export interface KeptSnapshot {
  read(): Promise<Snapshot | undefined>;
  write(snapshot: Snapshot): Promise<void>;
}

interface Options {
  keepsSpare: boolean;
  loadWheels: LoadWheels;
  /** For the interpreters that hold these wheels, or none. */
  keptSnapshot?(group?: WheelGroup): KeptSnapshot;
}

/** Hands out clean interpreters. Only one boots from nothing; the others are restored from its snapshot. */
export class InterpreterPool implements Interpreters {
  readonly #launch: Launch;
  readonly #options: Options;
  readonly #group: WheelGroup | undefined;
  readonly #holding = new Map<WheelGroup, InterpreterPool>();
  #snapshot: Snapshot | undefined;
  /** Whether it succeeded. */
  #lastBoot = Promise.resolve(true);
  #spare: Promise<Interpreter> | undefined;
  #spareTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(launch: Launch, options: Options, group?: WheelGroup) {
    this.#launch = launch;
    this.#options = options;
    this.#group = group;
  }

  /** The interpreter that `take` will give next. Only for work that runs no learner's code. */
  spare(): Promise<Interpreter> {
    if (!this.#spare) {
      const booting = this.#boot();
      this.#spare = booting;
      this.#lastBoot = booting.then(Boolean, () => {
        if (this.#spare === booting) this.#spare = undefined;
        return false;
      });
    }
    return this.#spare;
  }

  /** The same, for work that can wait: it starts none beside a Run that has just begun. */
  async unhurriedSpare(): Promise<Interpreter> {
    await this.#lastBoot;
    if (!this.#spare) await new Promise((resolve) => setTimeout(resolve, SHORT_RUN_MS));
    // Nor after a failure: a Retry would be handed a spare that began before the cause was gone.
    if (!(await this.#lastBoot)) throw new Error("Python has not started.");
    return this.spare();
  }

  async take(): Promise<Interpreter> {
    clearTimeout(this.#spareTimer);
    const taken = this.spare();
    this.#spare = undefined;
    const interpreter = await taken;
    this.#spareAfter(SHORT_RUN_MS);
    return interpreter.alive ? interpreter : this.take();
  }

  holding(group: WheelGroup): InterpreterPool {
    const options = { ...this.#options, keepsSpare: false };
    const pool = this.#holding.get(group) ?? new InterpreterPool(this.#launch, options, group);
    this.#holding.set(group, pool);
    return pool;
  }

  #spareAfter(delay: number): void {
    clearTimeout(this.#spareTimer);
    if (this.#options.keepsSpare) this.#spareTimer = setTimeout(() => this.spare(), delay);
  }

  async #boot(): Promise<Interpreter> {
    const group = this.#group;
    const kept = this.#options.keptSnapshot?.(group);
    const contents = Promise.all([
      group && this.#options.loadWheels(group).then((files) => ({ group, files })),
      // The boot before this one may be making it.
      this.#snapshot ?? this.#lastBoot.then(() => this.#snapshot ?? kept?.read().catch(() => undefined)),
    ]).then(([wheels, snapshot]) => ({ wheels, snapshot }));
    const { channel, ready } = await this.#start(contents).catch(async (error) => {
      const { wheels, snapshot } = await contents;
      if (!snapshot) throw error;
      // A snapshot that will not load is made again.
      return this.#start(Promise.resolve({ wheels }));
    });
    // Only a sandbox's first message can carry one, so no learner's code has run in it.
    const made = ready.snapshot;
    if (made && kept) setTimeout(() => kept.write(made).catch(() => {}), SHORT_RUN_MS);
    this.#snapshot = made ?? (await contents).snapshot;
    const end = () => {
      channel.end();
      this.#spareAfter(DRAWING_MS);
    };
    return new RemoteInterpreter({ ...channel, end }, ready.replays, this.#options.loadWheels);
  }

  async #start(contents: Promise<Contents>) {
    const channel = await this.#launch(contents);
    const first = fromGuest.parse(await new Promise((resolve) => channel.listen(resolve)));
    if (first.type === "ready") return { channel, ready: first };
    channel.end();
    throw new Error(`Python could not start: ${first.type === "died" ? first.cause : first.type}`);
  }
}
