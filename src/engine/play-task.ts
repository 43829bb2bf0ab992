import type { Message, Model, Reply, ToolSchema } from "../models/chat.ts";
import type { TaskResult } from "../trace/events.ts";
import { TaskSession } from "./session.ts";
import type { Task } from "./task.ts";
import { verdict } from "./verdict.ts";

/** `llm.chat` and `tools.call`, for a harness in TypeScript. */
export interface HarnessCalls {
  chat(messages: Message[], tools?: ToolSchema[]): Promise<Reply["message"]>;
  call(name: string, args: unknown): Promise<string>;
}

class Halted extends Error {}

/** Runs a trusted harness on a task with no Python, under the same budget, trace and grading. */
export async function playTask(
  task: Task,
  model: Model,
  harness: (calls: HarnessCalls) => Promise<string>,
): Promise<TaskResult> {
  const session = new TaskSession(task, model);

  async function ask<T>(name: string, payload: unknown): Promise<T> {
    const answer = await session.serve({ name, payload: structuredClone(payload), line: null });
    if ("halt" in answer) throw new Halted();
    if ("raise" in answer) throw new Error(answer.message);
    return structuredClone(answer.value) as T;
  }

  try {
    const answer = await harness({
      chat: async (messages, tools = []) => (await ask<Reply>("llm.chat", { messages, tools })).message,
      call: (name, args) => ask("tools.call", { name, args }),
    });
    session.trace.push({ type: "answer", text: answer });
    return verdict(task, session, answer);
  } catch (error) {
    if (error instanceof Halted) return verdict(task, session, null);
    throw error;
  }
}
