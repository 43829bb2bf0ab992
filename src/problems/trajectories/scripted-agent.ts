import { playTask } from "../../engine/play-task.ts";
import { argumentsOf, type Message, type Model, type Reply } from "../../models/chat.ts";
import { countUsage } from "../../models/tokens.ts";
import type { TaskResult } from "../../trace/events.ts";
import { type Lookup, lookupTask } from "../lookup.ts";

export type ScriptedCall = [name: string, args: Record<string, unknown>];

const SYSTEM_PROMPT = "You answer questions about a code repository. Use the tools. End with only the value.";

/** Makes one call a step, then answers. A script fixes what the run does, and so its label. */
function scriptedModel(calls: ScriptedCall[], answer: string): Model {
  return {
    name: "scripted",
    async chat(request) {
      const step = request.messages.filter(({ role }) => role === "assistant").length;
      const [name, args] = calls[step] ?? [];
      const message: Reply["message"] = name
        ? {
            role: "assistant",
            content: null,
            tool_calls: [
              {
                id: `call_${step + 1}`,
                type: "function",
                function: { name, arguments: JSON.stringify(args) },
              },
            ],
          }
        : { role: "assistant", content: answer };
      return { message, usage: countUsage(request, message), seconds: 0 };
    },
  };
}

/** Runs the agent loop through the engine, with real tools, on a model that follows the script. */
export async function playScript(
  task: Lookup,
  calls: ScriptedCall[],
  answer: string,
): Promise<{ run: TaskResult; messages: Message[] }> {
  const messages: Message[] = [
    { role: "system", content: SYSTEM_PROMPT },
    { role: "user", content: task.question },
  ];
  const run = await playTask(lookupTask(task), scriptedModel(calls, answer), async ({ chat, call }) => {
    for (;;) {
      const message = await chat(messages, task.toolbox.schemas);
      messages.push(message);
      if (!message.tool_calls) return message.content ?? "";
      for (const asked of message.tool_calls) {
        const content = await call(asked.function.name, argumentsOf(asked));
        messages.push({ role: "tool", tool_call_id: asked.id, content });
      }
    }
  });
  return { run, messages };
}
