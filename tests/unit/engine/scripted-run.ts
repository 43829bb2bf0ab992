import type { Interpreters } from "../../../src/engine/interpreter.ts";
import { type RunOptions, runTasks } from "../../../src/engine/run-tasks.ts";
import { type Model, textOf } from "../../../src/models/chat.ts";
import { type Lookup, lookupTask } from "../../../src/problems/lookup.ts";

/** Replies with the last message, for 10 tokens. */
export const echo: Model = {
  name: "echo",
  async chat({ messages }) {
    const usage = { prompt_tokens: 8, completion_tokens: 2, total_tokens: 10 };
    return { message: { role: "assistant", content: textOf(messages.at(-1)) }, usage, seconds: 0 };
  },
};

/** A task whose answer is its question. */
export const task = (question: string, more: Partial<Lookup> = {}) =>
  lookupTask({
    question,
    expected: question,
    budget: { maxSteps: 3, maxTokens: 1000, maxSeconds: 60 },
    toolbox: { schemas: [], call: (name, args) => ({ text: `${name} ${JSON.stringify(args)}` }) },
    ...more,
  });

const PREAMBLE = `import builtins, functools, os, random, sys, time
from harness import llm, tools, memory
def say(text): return llm.chat([{"role": "user", "content": text}]).content
def run(task):
    exec(CASES.get(task.question, "pass"), globals(), {"task": task})
    return say(task.question)
`;

/** Runs each piece of Python as a task of its own, side by side. The piece runs, then the task is answered. */
export async function runCases<Name extends string>(
  interpreters: Interpreters,
  cases: Record<Name, string>,
  { each, ...options }: Partial<RunOptions> & { each?: Partial<Lookup> } = {},
) {
  const names = Object.keys(cases) as Name[];
  const source = `${PREAMBLE}CASES = ${JSON.stringify(cases)}`;
  const tasks = names.map((name) => task(name, each));
  const results = await runTasks({ tasks, source, model: echo, interpreters, ...options });
  return Object.fromEntries(names.map((name, at) => [name, results[at]])) as Record<
    Name,
    (typeof results)[0]
  >;
}
