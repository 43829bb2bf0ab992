/** Harnesses in TypeScript, so that many styles can be tried on the real problems without Python. */

import { loadRepository } from "../../../src/cli/repository.ts";
import { type HarnessCalls, playTask } from "../../../src/engine/play-task.ts";
import { passesNeeded } from "../../../src/engine/score.ts";
import type { Task } from "../../../src/engine/task.ts";
import { argumentsOf, type Message, type ToolSchema } from "../../../src/models/chat.ts";
import { practiceModel } from "../../../src/models/practice/index.ts";
import { loadProblem } from "../../../src/problems/load.ts";
import type { Lookup } from "../../../src/problems/lookup.ts";
import { asLookup } from "../problems/as-lookup.ts";

export const BARE = "Use the tools to answer. Reply with only the value.";

export type Args = Record<string, unknown>;
export type Harness = (calls: HarnessCalls, task: Lookup) => Promise<string>;

export const system = (content: string): Message => ({ role: "system", content });
export const user = (content: string): Message => ({ role: "user", content });

export function tool(name: string, description: string, types: Record<string, string | object>): ToolSchema {
  const properties = Object.entries(types).map(([key, type]) => [
    key,
    typeof type === "string" ? { type } : type,
  ]);
  const parameters = {
    type: "object",
    properties: Object.fromEntries(properties),
    required: Object.keys(types).slice(0, 1),
  };
  return { type: "function", function: { name, description, parameters } };
}

export async function ask(messages: Message[], tools: ToolSchema[] = []) {
  const { message } = await practiceModel.chat({ messages, tools });
  const calls = (message.tool_calls ?? []).map((call) => ({
    name: call.function.name,
    args: argumentsOf(call),
  }));
  return { text: message.content, calls, message };
}

export interface Style {
  prompt?: string;
  tools?: ToolSchema[];
  /** Runs one of the model's calls. */
  run?(call: HarnessCalls["call"], name: string, args: Args): Promise<string>;
  /** What is sent, given the whole conversation. */
  view?(messages: Message[], calls: HarnessCalls): Message[] | Promise<Message[]>;
  /** Given an answer, something to say in place of accepting it. */
  object?(answer: string, calls: HarnessCalls, task: Lookup): Promise<string | undefined>;
}

export function loop({ prompt = BARE, tools, run, view, object }: Style = {}): Harness {
  return async (calls, task) => {
    const messages = [system(prompt), user(task.question)];
    for (;;) {
      const reply = await calls.chat(
        view ? await view(messages, calls) : messages,
        tools ?? task.toolbox.schemas,
      );
      messages.push(reply);
      for (const call of reply.tool_calls ?? []) {
        const [name, args] = [call.function.name, argumentsOf(call)];
        const content = await (run ? run(calls.call, name, args) : calls.call(name, args));
        messages.push({ role: "tool", tool_call_id: call.id, content });
      }
      if (reply.tool_calls) continue;
      const answer = reply.content ?? "";
      const objection = await object?.(answer, calls, task);
      if (!objection) return answer;
      messages.push(user(objection));
    }
  };
}

/** Each result with the call that it answers. */
export function rounds(messages: Message[]) {
  const calls = messages.flatMap((message) => message.tool_calls ?? []);
  return calls.map((call) => ({
    name: call.function.name,
    args: call.function.arguments,
    result: String(messages.find((message) => message.tool_call_id === call.id)?.content),
  }));
}

const drawn = new Map<string, Task[]>();

/** Which tasks the harness fails, and whether it clears the bar. Only where luck plays a part are all of them run. */
export async function submit(id: string, harness: Harness) {
  const problem = await loadProblem(id);
  const all =
    drawn.get(id) ?? (await problem.drawTasks({ repository: await loadRepository(), seed: 1, hidden: true }));
  drawn.set(id, all);
  const tasks = id === "07" ? all : all.filter((_, index) => index % 5 === 0);
  const failed: string[] = [];
  for (const task of tasks) {
    const { failure } = await playTask(task, practiceModel, async (calls) =>
      harness(calls, await asLookup(task)),
    );
    if (failure) failed.push(`${task.prompt} ${failure.message}`);
  }
  return { failed, clears: tasks.length - failed.length >= passesNeeded(tasks.length, problem.bar) };
}
