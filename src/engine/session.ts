import * as z from "zod/mini";
import { type ChatRequest, type Model, RefusedRequest } from "../models/chat.ts";
import { checkRequest } from "../models/rules/request.ts";
import { promptTokens, requestSizes } from "../models/tokens.ts";
import type { Budget, Failure, FailureKind, MemoryEvent, Trace } from "../trace/events.ts";
import type { Answer, Call, Ending, Host } from "./interpreter.ts";
import { MemoryStore } from "./memory-store.ts";
import type { Task } from "./task.ts";

export const MAX_TOOL_CALLS = 100;
export const MAX_PRINTED_CHARACTERS = 20_000;
/** These cost nothing, so only a count keeps a loop of them from filling the trace. */
export const MAX_REFUSED_REQUESTS = 50;
export const MAX_MEMORY_CALLS = 1_000;

const chatPayload = z.catch(z.object({ messages: z.unknown(), tools: z.unknown() }), {
  messages: null,
  tools: null,
});
const toolPayload = z.catch(z.object({ name: z.unknown(), args: z.unknown() }), { name: "", args: null });
const memoryPayload = z.catch(z.object({ key: z.optional(z.string()), text: z.optional(z.string()) }), {});

const count = (value: number) => value.toLocaleString("en-US");

/** What a session needs of a task. */
export type Setting = Pick<Task, "budget" | "toolbox" | "memory">;

/** One task while it runs: serves its calls, holds it to its budget, and records its trace. */
export class TaskSession implements Host {
  trace: Trace = [];
  steps = 0;
  tokens = 0;
  seconds = 0;
  /** Set when a budget, a rule or a crash has ended the task. */
  failure: Failure | null = null;
  readonly budget: Budget;
  readonly #setting: Setting;
  readonly #model: Model;
  readonly #signal: AbortSignal | undefined;
  #memory: MemoryStore | undefined;
  #counts = { tool: 0, refused: 0, memory: 0, printed: 0 };

  constructor(setting: Setting, model: Model, signal?: AbortSignal) {
    this.budget = setting.budget;
    this.#setting = setting;
    this.#model = model;
    this.#signal = signal;
    this.#memory = setting.memory && new MemoryStore(setting.memory.maxCharacters);
  }

  /** The second half of a memory task: the same budget and trace so far, and a read-only memory. */
  secondSession(): TaskSession {
    const next = new TaskSession(this.#setting, this.#model, this.#signal);
    Object.assign(next, {
      trace: [...this.trace],
      steps: this.steps,
      tokens: this.tokens,
      seconds: this.seconds,
    });
    next.#counts = { ...this.#counts };
    next.#memory = this.#memory?.readOnlyCopy();
    return next;
  }

  secondsLeft(): number {
    return this.budget.maxSeconds - this.seconds;
  }

  charge(seconds: number): void {
    this.seconds += seconds;
  }

  print(text: string): void {
    const room = MAX_PRINTED_CHARACTERS - this.#counts.printed;
    if (room < 0) return;
    this.#counts.printed += text.length;
    const last = this.trace.at(-1);
    const event = last?.type === "print" ? last : { type: "print" as const, text: "" };
    if (event !== last) this.trace.push(event);
    Object.assign(event, { text: event.text + text.slice(0, room) }, text.length > room && { capped: true });
  }

  async serve({ name, payload, line }: Call): Promise<Answer> {
    if (this.secondsLeft() < 0) return this.#outOfTime(line);
    switch (name) {
      case "llm.chat":
        return this.#chat(chatPayload.parse(payload), line);
      case "tools.schemas":
        return { value: this.#setting.toolbox.schemas };
      case "tools.call":
        return this.#callTool(toolPayload.parse(payload), line);
      case "memory.save":
      case "memory.get":
      case "memory.keys":
      case "memory.delete":
        return this.#useMemory(name.slice("memory.".length) as MemoryEvent["action"], payload, line);
      default:
        return this.halt("rule", `The engine has no call named ${name.slice(0, 80)}.`, line);
    }
  }

  /** Records how Python's side ended. What a returned value means is the caller's business. */
  end(ending: Ending): void {
    if (ending.type === "crashed") {
      const { message, traceback, line } = ending;
      this.trace.push({ type: "crash", message, traceback, line });
      this.failure = { kind: "crash", message: line ? `Line ${line}: ${message}` : message };
    } else if (ending.type === "hung") {
      const cause = "Look for a loop that never ends, or a long `time.sleep`.";
      this.halt(
        "time",
        `Python was still busy after ${this.budget.maxSeconds} seconds, and was stopped. ${cause}`,
      );
    } else if (ending.type === "returned" && this.secondsLeft() < 0) {
      this.#outOfTime(null);
    }
  }

  halt(kind: FailureKind, message: string, line: number | null = null): Answer {
    this.failure = { kind, message };
    this.trace.push({ type: "halt", failure: this.failure, line });
    return { halt: true };
  }

  #outOfTime(line: number | null): Answer {
    const message = `The task took ${this.seconds.toFixed(1)} seconds; the budget is ${this.budget.maxSeconds}.`;
    return this.halt("time", message, line);
  }

  async #chat(written: { messages: unknown; tools: unknown }, line: number | null): Promise<Answer> {
    try {
      return await this.#step(checkRequest(written.messages, written.tools), line);
    } catch (error) {
      if (!(error instanceof RefusedRequest)) throw error;
      if (++this.#counts.refused > MAX_REFUSED_REQUESTS) {
        return this.halt("rule", `${MAX_REFUSED_REQUESTS} requests were refused. ${error.message}`, line);
      }
      this.trace.push({ type: "refused", request: written, message: error.message, line });
      return { raise: "RequestError", message: error.message };
    }
  }

  async #step(request: ChatRequest, line: number | null): Promise<Answer> {
    const { maxSteps, maxTokens } = this.budget;
    const step = this.steps + 1;
    if (step > maxSteps) {
      return this.halt("steps", `The harness asked for step ${step}; the budget is ${maxSteps} steps.`, line);
    }
    const overBudget = (what: string) =>
      this.halt(
        "tokens",
        `Step ${step} ${what} to ${count(this.tokens)} tokens; the budget is ${count(maxTokens)}.`,
        line,
      );

    const sizes = requestSizes(request);
    if (this.tokens + promptTokens(sizes) > maxTokens) {
      this.tokens += promptTokens(sizes);
      this.trace.push({ type: "unsent", step, request, sizes, line });
      return overBudget("would bring the total");
    }

    const reply = await this.#model.chat(request, this.#signal);
    this.steps = step;
    this.tokens += reply.usage.total_tokens;
    this.charge(reply.seconds);
    this.trace.push({ type: "model", step, request, sizes, reply, line });
    if (this.tokens > maxTokens) return overBudget("brought the total");
    if (this.secondsLeft() < 0) return this.#outOfTime(line);
    return { value: { message: reply.message, usage: reply.usage } };
  }

  async #callTool(call: { name: unknown; args: unknown }, line: number | null): Promise<Answer> {
    if (++this.#counts.tool > MAX_TOOL_CALLS) {
      return this.halt("rule", `A task may make ${MAX_TOOL_CALLS} tool calls, and this was one more.`, line);
    }
    const name = typeof call.name === "string" ? call.name : JSON.stringify(call.name ?? null);
    const { text, fault } = await this.#setting.toolbox.call(name, call.args);
    this.trace.push({ type: "tool", name, args: call.args, result: text, line, ...(fault && { fault }) });
    return { value: text };
  }

  #useMemory(action: MemoryEvent["action"], payload: unknown, line: number | null): Answer {
    if (!this.#memory) return { raise: "HarnessError", message: "This task has no `memory`." };
    if (++this.#counts.memory > MAX_MEMORY_CALLS) {
      return this.halt("rule", `A task may use \`memory\` ${count(MAX_MEMORY_CALLS)} times.`, line);
    }
    const event: MemoryEvent = { type: "memory", action, ...memoryPayload.parse(payload), line };
    const answer = this.#memory.apply(event);
    if ("raise" in answer)
      Object.assign(event, { error: answer.message, text: event.text?.slice(0, MAX_PRINTED_CHARACTERS) });
    else if (action === "get") event.text = answer.value as string | null;
    else if (action === "keys") event.text = (answer.value as string[]).join("\n");
    this.trace.push(event);
    return answer;
  }
}
