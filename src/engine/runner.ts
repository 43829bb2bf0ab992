import type { Model } from "../models/chat.ts";
import { takesScript } from "../models/script.ts";
import type { Ending, Interpreters, Job } from "./interpreter.ts";
import { type SessionOptions, TaskSession } from "./session.ts";
import { SharedInterpreter } from "./shared-interpreter.ts";
import type { Stage, Surroundings, Task, World } from "./task.ts";

const MAX_ANSWER_CHARACTERS = 1_000_000;

/** One try of a task. */
export interface Try<W extends World = World> {
  world: W;
  session: TaskSession;
  answer: string | null;
  /** How Python's side last ended. Absent if it never started. */
  ending?: Ending;
}

export interface TryOptions extends Omit<SessionOptions, "signal"> {
  source: string;
  model: Model;
  /** Asked before each start. A reason fails the task on time, without running it. */
  reasonToSkip?(): string | undefined;
  /** Called before the tasks that the hang interrupted start over. */
  onHang?(): void;
}

/** A fresh world, and a session whose model has the task's script and quirks. */
export async function openTask<W extends World>(
  task: Task<W>,
  model: Model,
  surroundings: Surroundings,
  options?: SessionOptions,
): Promise<Try<W>> {
  const { world, script, quirks = [] } = await task.open(surroundings);
  const player = script && takesScript(model) ? model.following(script) : model;
  const quirky = quirks.reduce((inner, quirk) => quirk(inner), player);
  return {
    world,
    session: new TaskSession(task.budget, world, quirky, { ...options, signal: surroundings.signal }),
    answer: null,
  };
}

/** A task of one job that nothing grades, such as a lesson's script or a method of a bench adapter. */
export function jobTask(job: Omit<Job, "source">, setting: Pick<Task, "budget" | "open">): Task {
  const { budget, open } = setting;
  const stage: Stage = { answers: false, begin: () => job };
  return { prompt: "", expected: "", budget, open, stages: [stage], grade: () => [] };
}

/** Takes tasks through their stages, side by side. Problems, lesson cells and the bench all run here. */
export class Runner {
  readonly #interpreters: Interpreters;
  readonly #closed = new AbortController();
  readonly #signal: AbortSignal;
  /** One for each start's number, so that nothing but the world reaches a task's next start. */
  readonly #pythons: SharedInterpreter[] = [];

  constructor(interpreters: Interpreters, signal?: AbortSignal) {
    this.#interpreters = interpreters;
    this.#signal = AbortSignal.any([this.#closed.signal, ...(signal ? [signal] : [])]);
  }

  async ready(source?: string): Promise<void> {
    await this.#python(1).ready(source);
  }

  /** Rejects if the model fails, or once the runner is closed or its signal aborts. */
  async run<W extends World>(task: Task<W>, options: TryOptions): Promise<Try<W>> {
    const surroundings = { interpreters: this.#interpreters, signal: this.#signal };
    const current = await openTask(task, options.model, surroundings, options);
    const { world, session } = current;
    const stages = [...task.stages];
    for (let number = 1, stage = stages.shift(); stage && !session.failure; number++) {
      const skipped = options.reasonToSkip?.();
      if (skipped) {
        session.halt("time", skipped);
        return { world, session, answer: null };
      }
      const job: Job = {
        clock: task.clock ?? "real",
        ...stage.begin({ number, task, world, session }),
        source: options.source,
      };
      const ending = await this.#python(number).run(job, session);
      if (ending.type === "hung") options.onHang?.();
      // Another task took Python down. This one starts over, uncharged.
      if (ending.type === "interrupted") return this.run(task, options);
      if (ending.type === "returned") {
        if (stage.answers) {
          current.answer = String(ending.value).slice(-MAX_ANSWER_CHARACTERS);
          session.trace.push({ type: "answer", text: current.answer });
        }
        stage = stages.shift();
      }
      session.end(ending);
      current.ending = ending;
    }
    return current;
  }

  close(): void {
    this.#closed.abort();
  }

  #python(start: number): SharedInterpreter {
    const python = this.#pythons[start] ?? new SharedInterpreter(this.#interpreters, this.#signal);
    this.#pythons[start] = python;
    return python;
  }
}
