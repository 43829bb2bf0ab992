import type { Model } from "../models/chat.ts";
import type { Budget, Failure, FailureKind, Trace } from "../trace/events.ts";
import { clockService } from "./clock-service.ts";
import type { Answer, Call, Ending, Host } from "./interpreter.ts";
import { modelService } from "./model-service.ts";
import type { Service, World } from "./task.ts";

export const MAX_PRINTED_CHARACTERS = 20_000;

export interface SessionOptions {
  signal?: AbortSignal | undefined;
  /** Python counts as hung when it works this long without a call, whatever is left of the budget. */
  maxTurnSeconds?: number | undefined;
  /** Awaited after each call that has been served. */
  onServed?: ((trace: Trace) => Promise<void>) | undefined;
}

/** One try of a task: passes each call to its service, keeps the clock, and holds the trace. */
export class TaskSession implements Host {
  readonly trace: Trace = [];
  steps = 0;
  tokens = 0;
  /** Python's own time, and its sleeps. A model's or a tool's never counts. */
  seconds = 0;
  /** Set when a budget, a rule or a crash has ended the task. */
  failure: Failure | null = null;
  readonly budget: Budget;
  readonly #services: Map<string, Service>;
  readonly #options: SessionOptions;
  #printed = 0;
  #waited = 0;

  constructor(budget: Budget, world: World, model: Model, options: SessionOptions = {}) {
    this.budget = budget;
    const own = { llm: modelService(model, budget, options.signal), clock: clockService(options.signal) };
    this.#services = new Map(Object.entries({ ...own, ...world.services }));
    this.#options = options;
  }

  secondsLeft(): number {
    return Math.min(this.budget.maxSeconds - this.seconds, this.#options.maxTurnSeconds ?? Infinity);
  }

  charge(seconds: number): void {
    this.seconds += seconds;
  }

  get busySeconds(): number {
    return this.seconds - this.#waited;
  }

  /** Marks seconds that have been charged as a wait. */
  recordWait(seconds: number, line: number | null): void {
    this.#waited += seconds;
    const last = this.trace.at(-1);
    if (last?.type === "wait") last.seconds += seconds;
    else this.trace.push({ type: "wait", seconds, line });
  }

  print(text: string): void {
    const room = MAX_PRINTED_CHARACTERS - this.#printed;
    if (room < 0) return;
    this.#printed += text.length;
    const last = this.trace.at(-1);
    const event = last?.type === "print" ? last : { type: "print" as const, text: "" };
    if (event !== last) this.trace.push(event);
    Object.assign(event, { text: event.text + text.slice(0, room) }, text.length > room && { capped: true });
  }

  async serve(call: Call): Promise<Answer> {
    const answer = await this.#answer(call);
    await this.#options.onServed?.(this.trace);
    return answer;
  }

  #answer({ name, payload, line }: Call): Answer | Promise<Answer> {
    if (this.secondsLeft() < 0) return this.#outOfTime(line);
    const [owner = "", action = ""] = name.split(".", 2);
    const service = this.#services.get(owner);
    if (!service) return { raise: "HarnessError", message: `This task has no \`${owner.slice(0, 80)}\`.` };
    return service({ action, payload, line }, this);
  }

  /** Records how Python's side ended. What a returned value means is the caller's business. */
  end(ending: Ending): void {
    if (ending.type === "crashed") {
      const { message, traceback, line } = ending;
      this.trace.push({ type: "crash", message, traceback, line });
      this.failure = { kind: "crash", message: line ? `Line ${line}: ${message}` : message };
    } else if (ending.type === "hung") {
      const { maxSeconds } = this.budget;
      const limit = this.secondsLeft() > 0 ? this.#options.maxTurnSeconds : undefined;
      const waited = limit ? `${limit} seconds without a call` : `${maxSeconds} seconds`;
      const cause = "Look for a loop that never ends.";
      this.halt("time", ending.message ?? `Python was still busy after ${waited}, and was stopped. ${cause}`);
    } else if (ending.type === "returned" && this.secondsLeft() < 0) {
      this.#outOfTime(null);
    }
  }

  halt(kind: FailureKind, message: string, line: number | null = null): Answer {
    this.failure = { kind, message };
    this.trace.push({ type: "halt", failure: this.failure, line });
    return { halt: true };
  }

  /** Ends Python's side without failing the task, so that its stage starts again. */
  kill(message: string, line: number | null): Answer {
    this.trace.push({ type: "kill", message, line });
    return { halt: true };
  }

  /** Only code that goes around the `harness` package can get here. */
  noSuchAction({ action, line }: { action: string; line: number | null }): Answer {
    return this.halt("rule", `The engine has no call named ${action.slice(0, 80)}.`, line);
  }

  #outOfTime(line: number | null): Answer {
    const message = `The task took ${this.seconds.toFixed(1)} seconds; the budget is ${this.budget.maxSeconds}.`;
    return this.halt("time", message, line);
  }
}
