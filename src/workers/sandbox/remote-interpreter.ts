/** The trusted side of the port. One job has the turn at a time, so every second has an owner. */
import { plainText } from "../../basics/source-text.ts";
import type { Ending, Host, Interpreter, Job } from "../../engine/interpreter.ts";
import type { Package } from "../../engine/packages.ts";
import type { LoadWheels } from "../../engine/wheels.ts";
import { importPackage } from "./import-package.ts";
import { type Channel, type FromGuest, fromGuest, type Turn } from "./protocol.ts";

/** A job that is nearly out of time may still finish its turn: ending the interpreter disturbs all the others. */
const GRACE_SECONDS = 0.5;

interface Running {
  id: number;
  host: Host;
  resolve(ending: Ending): void;
  reject(error: unknown): void;
}

interface CurrentTurn {
  job: Running;
  since: number;
  watchdog: ReturnType<typeof setTimeout>;
  replaying: boolean;
}

function death(cause: string): Ending {
  const message = /call stack|recursion/i.test(cause)
    ? "Python died of deep recursion. Look for a function that calls itself without end."
    : /memory/i.test(cause)
      ? "Python ran out of memory. Look for a list or a string that grows without end."
      : `Python itself stopped (${cause.slice(0, 200)}). Use \`return\` to finish.`;
  return { type: "crashed", message, traceback: "", line: null };
}

export class RemoteInterpreter implements Interpreter {
  alive = true;
  readonly #channel: Channel;
  readonly #replays: boolean;
  readonly #loadWheels: LoadWheels;
  readonly #imports = new Map<Package, Promise<void>>();
  readonly #jobs = new Set<Running>();
  readonly #queue: [Running, Turn][] = [];
  #turn: CurrentTurn | undefined;
  #lastId = 0;

  constructor(channel: Channel, replays: boolean, loadWheels: LoadWheels) {
    this.#loadWheels = loadWheels;
    this.#channel = channel;
    this.#replays = replays;
    channel.listen((raw) => {
      const message = fromGuest.safeParse(raw);
      this.#receive(message.success ? message.data : { type: "died", cause: "it sent a malformed message" });
    });
  }

  run(job: Job, host: Host): Promise<Ending> {
    if (!this.alive) return Promise.resolve({ type: "interrupted" });
    const source = plainText(job.source);
    return new Promise((resolve, reject) => {
      const running = { id: ++this.#lastId, host, resolve, reject };
      this.#jobs.add(running);
      const filename = job.filename ?? "harness.py";
      this.#enqueue(running, { type: "start", id: running.id, job: { ...job, source, filename } });
    });
  }

  async load(packages: readonly Package[]): Promise<void> {
    for (const name of packages) {
      const importing =
        this.#imports.get(name) ?? this.#loadWheels(name).then((files) => importPackage(this, name, files));
      this.#imports.set(name, importing);
      await importing.catch((error) => {
        this.#imports.delete(name);
        throw error;
      });
    }
  }

  close(): void {
    if (!this.alive) return;
    this.alive = false;
    clearTimeout(this.#turn?.watchdog);
    this.#turn = undefined;
    this.#channel.end();
    for (const job of this.#jobs) this.#finish(job, { type: "interrupted" });
  }

  #enqueue(job: Running, turn: Turn): void {
    // Jobs that have begun go first. Advancing in step, all would hold their large results at once.
    if (turn.type === "answer") this.#queue.unshift([job, turn]);
    else this.#queue.push([job, turn]);
    this.#giveNextTurn();
  }

  #giveNextTurn(): void {
    const next = this.alive && !this.#turn && this.#queue.shift();
    if (!next) return;
    const [job, turn] = next;
    this.#startClock(job, this.#replays && turn.type === "answer");
    this.#channel.send(turn);
  }

  #startClock(job: Running, replaying: boolean): void {
    clearTimeout(this.#turn?.watchdog);
    const hang = () => {
      this.#endTurn();
      this.#finish(job, { type: "hung" });
      this.close();
    };
    const watchdog = setTimeout(hang, (job.host.secondsLeft() + GRACE_SECONDS) * 1000);
    this.#turn = { job, since: performance.now(), watchdog, replaying };
  }

  #endTurn(): void {
    if (!this.#turn) return;
    clearTimeout(this.#turn.watchdog);
    this.#turn.job.host.charge((performance.now() - this.#turn.since) / 1000);
    this.#turn = undefined;
  }

  #finish(job: Running, ending: Ending): void {
    this.#jobs.delete(job);
    job.resolve(ending);
  }

  #receive(message: FromGuest): void {
    const turn = this.#turn;
    if (message.type === "died") {
      this.#endTurn();
      // With nobody to blame, running the jobs again could go on for ever.
      for (const job of turn ? [turn.job] : this.#jobs) this.#finish(job, death(message.cause));
      this.close();
    } else if (!turn) {
      return;
    } else if (message.type === "print") {
      turn.job.host.print(message.text);
    } else if (message.type === "caught-up") {
      // The replayed part was charged when it first ran.
      if (turn.replaying) this.#startClock(turn.job, false);
    } else if (message.type === "call" || message.type === "ended") {
      this.#endTurn();
      this.#giveNextTurn();
      if (message.type === "ended") this.#finish(turn.job, message.ending);
      else void this.#serve(turn.job, message);
    }
  }

  async #serve(job: Running, { name, payload, line }: FromGuest & { type: "call" }): Promise<void> {
    try {
      const answer = await job.host.serve({ name, payload, line });
      // A halted job is never resumed, so there is no exception for it to catch.
      if ("halt" in answer) this.#finish(job, { type: "halted" });
      else this.#enqueue(job, { type: "answer", id: job.id, answer: JSON.stringify(answer) });
    } catch (error) {
      this.#jobs.delete(job);
      job.reject(error);
    }
  }
}
