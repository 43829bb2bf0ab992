import type { Interpreter, Interpreters } from "../../engine/interpreter.ts";
import type { LoadWheels, WheelGroup } from "../../engine/wheels.ts";
import { type Boot, type Channel, fromGuest, type Snapshot } from "./protocol.ts";
import { RemoteInterpreter } from "./remote-interpreter.ts";

/** Long enough for a short Run to finish before its successor's boot competes for the processor. */
const SPARE_DELAY_MS = 150;

/** Starts a sandbox and sends it its `boot` message. */
export type Launch = (options: { snapshot?: Snapshot; wheels?: Boot["wheels"] }) => Promise<Channel>;

/** Hands out clean interpreters. The first boots from nothing; the others are restored from its snapshot. */
export class InterpreterPool implements Interpreters {
  readonly #launch: Launch;
  readonly #keepsSpare: boolean;
  readonly #loadWheels: LoadWheels;
  readonly #holding = new Map<WheelGroup, InterpreterPool>();
  #snapshot: Snapshot | undefined;
  #spare: Promise<Interpreter> | undefined;

  constructor(launch: Launch, { keepsSpare, loadWheels }: { keepsSpare: boolean; loadWheels: LoadWheels }) {
    this.#loadWheels = loadWheels;
    this.#launch = launch;
    this.#keepsSpare = keepsSpare;
  }

  /** The interpreter that `take` will give next. Only for work that runs no learner's code. */
  spare(): Promise<Interpreter> {
    if (!this.#spare) {
      const booting = this.#boot();
      this.#spare = booting;
      booting.catch(() => {
        if (this.#spare === booting) this.#spare = undefined;
      });
    }
    return this.#spare;
  }

  async take(): Promise<Interpreter> {
    const taken = this.spare();
    this.#spare = undefined;
    const interpreter = await taken;
    if (this.#keepsSpare) setTimeout(() => this.spare(), SPARE_DELAY_MS);
    return interpreter.alive ? interpreter : this.take();
  }

  holding(group: WheelGroup): InterpreterPool {
    const loadWheels = this.#loadWheels;
    const launch: Launch = async (options) =>
      this.#launch({ ...options, wheels: { group, files: await loadWheels(group) } });
    const pool = this.#holding.get(group) ?? new InterpreterPool(launch, { keepsSpare: false, loadWheels });
    this.#holding.set(group, pool);
    return pool;
  }

  async #boot(): Promise<Interpreter> {
    const channel = await this.#launch({ snapshot: this.#snapshot });
    const first = fromGuest.parse(await new Promise((resolve) => channel.listen(resolve)));
    if (first.type !== "ready") {
      channel.end();
      throw new Error(`Python could not start: ${first.type === "died" ? first.cause : first.type}`);
    }
    this.#snapshot ??= first.snapshot;
    return new RemoteInterpreter(channel, first.replays, this.#loadWheels);
  }
}
