import { withPassageTokens } from "../../../src/engine/passage-tokens.ts";
import { type HarnessCalls, playTask } from "../../../src/engine/play-task.ts";
import { argumentsOf, type Message, type Model, type ToolSchema } from "../../../src/models/chat.ts";
import { countUsage } from "../../../src/models/tokens.ts";
import { type Lookup, lookupTask } from "../../../src/problems/lookup.ts";
import type { TaskResult, Trace } from "../../../src/trace/events.ts";
import { type ToolOutcome, toolService } from "../../../src/worlds/tools.ts";

export const QUESTION = "What is `RETRIES`?";
export const FOUND = "src/net.py:12:RETRIES = 37";

export const schema = (name: string): ToolSchema => ({
  type: "function",
  function: { name, parameters: { type: "object", properties: { path: { type: "string" } } } },
});

export const opening = (): Message[] => [
  { role: "system", content: "Reply with the bare value." },
  { role: "user", content: QUESTION },
];

/** A list asks to read those paths, and text is an answer. The last turn is repeated. */
type Turn = string | string[];

function scripted(turns: Turn[], ids: string): Model {
  let step = 0;
  return {
    name: "scripted",
    async chat(request) {
      const turn = turns[Math.min(step++, turns.length - 1)] ?? "";
      const calls = [turn].flat().map((path, place) => ({
        id: `${ids}_${step}_${place}`,
        type: "function" as const,
        function: { name: "read", arguments: JSON.stringify({ path }) },
      }));
      const said = typeof turn === "string" ? { content: turn } : { content: null, tool_calls: calls };
      const message = { role: "assistant" as const, ...said };
      return { message, usage: countUsage(request, message), seconds: 0 };
    },
  };
}

export type Harness = (calls: HarnessCalls) => Promise<string>;

interface LoopOptions {
  tools?: ToolSchema[];
  passOn?: (result: string) => string;
  beforeStep?: (messages: Message[]) => void;
}

export const loop =
  ({ tools = [schema("read")], passOn = (result) => result, beforeStep }: LoopOptions = {}): Harness =>
  async ({ chat, call }) => {
    const messages = opening();
    for (;;) {
      beforeStep?.(messages);
      const reply = await chat(messages, tools);
      if (!reply.tool_calls) return reply.content ?? "";
      messages.push(reply);
      for (const asked of reply.tool_calls) {
        const result = await call(asked.function.name, argumentsOf(asked));
        messages.push({ role: "tool", tool_call_id: asked.id, content: passOn(result) });
      }
    }
  };

export interface Scene {
  turns?: Turn[];
  files?: Record<string, string | ToolOutcome>;
  harness?: Harness;
  maxSteps?: number;
  maxTokens?: number;
  rule?: Lookup["rule"];
  ids?: string;
}

/** Runs a harness through the real engine, on a model that follows a script. */
export function play(scene: Scene = {}): Promise<TaskResult> {
  const {
    turns = [["a"], "37"],
    files = { a: FOUND },
    harness = loop(),
    maxSteps = 8,
    maxTokens = 10_000,
    rule,
    ids = "call",
  } = scene;
  const call = (_: string, args: unknown) => {
    const found = files[(args as { path: string }).path] ?? "ERROR: no such file";
    return typeof found === "string" ? { text: found } : found;
  };
  const budget = { maxSteps, maxTokens, maxSeconds: 90 };
  const task = { question: QUESTION, expected: "37", budget, toolbox: { schemas: [], call }, rule };
  return playTask(lookupTask(task), scripted(turns, ids), harness).then(withPassageTokens);
}

/** Reads a file at every step but the last, in a world that allows so many calls. */
export async function longRun(steps: number): Promise<TaskResult> {
  const paths = Array.from({ length: steps - 1 }, (_, step) => [`src/part_${step}.py`]);
  const toolbox = {
    schemas: [],
    call: (_: string, args: unknown) => ({ text: filler((args as { path: string }).path, 40) }),
  };
  const budget = { maxSteps: steps, maxTokens: Number.MAX_SAFE_INTEGER, maxSeconds: 90 };
  const task = {
    ...lookupTask({ question: QUESTION, expected: "37", budget, toolbox }),
    open: () => ({ world: { toolbox, services: { tools: toolService(toolbox, steps) } } }),
  };
  return playTask(task, scripted([...paths, "5"], "call"), loop()).then(withPassageTokens);
}

/** A failed task around events that only Python can cause. */
export async function withEvents(trace: Trace, rest: Partial<TaskResult> = {}): Promise<TaskResult> {
  const last = trace.at(-1);
  const wrong = await play({ harness: async () => (last?.type === "answer" ? last.text : "") });
  return { ...wrong, trace, ...rest };
}

export const filler = (name: string, lines: number): string =>
  Array.from({ length: lines }, (_, line) => `${name} has nothing to say on line x${line}`).join("\n");
