import type { Message, Model, Reply, RequestOptions, ToolSchema } from "../models/chat.ts";
import type { TaskResult } from "../trace/events.ts";
import { openTask } from "./runner.ts";
import type { Surroundings, Task } from "./task.ts";
import { verdict } from "./verdict.ts";

/** `llm.chat` and `tools.call`, for a harness in TypeScript. */
export interface HarnessCalls {
  chat(messages: Message[], tools?: ToolSchema[], options?: RequestOptions): Promise<Reply["message"]>;
  call(name: string, args: unknown): Promise<string>;
}

export const NO_PYTHON: Surroundings = {
  interpreters: {
    take: () => Promise.reject(new Error("This world needs Python, and was opened without it.")),
    holding: () => NO_PYTHON.interpreters,
  },
  signal: new AbortController().signal,
};

class Halted extends Error {}

/** Runs a trusted harness on a task with no Python, under the same budget, trace and grading. */
export async function playTask(
  task: Task,
  model: Model,
  harness: (calls: HarnessCalls) => Promise<string>,
  surroundings = NO_PYTHON,
): Promise<TaskResult> {
  const tried = await openTask(task, model, surroundings);
  const { session } = tried;

  async function ask<T>(name: string, payload: unknown): Promise<T> {
    const answer = await session.serve({ name, payload: structuredClone(payload), line: null });
    if ("halt" in answer) throw new Halted();
    if ("raise" in answer) throw new Error(answer.message);
    return structuredClone(answer.value) as T;
  }

  try {
    const answer = await harness({
      chat: async (messages, tools = [], options) =>
        (await ask<Reply>("llm.chat", { messages, tools, ...options })).message,
      call: (name, args) => ask("tools.call", { name, args }),
    });
    session.trace.push({ type: "answer", text: answer });
    return await verdict(task, { ...tried, answer });
  } catch (error) {
    if (error instanceof Halted) return verdict(task, tried);
    throw error;
  }
}
