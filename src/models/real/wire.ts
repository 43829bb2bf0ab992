/** The border: whatever a provider sends becomes one shape, and what goes back is what any of them takes. */

import { isObject } from "../../basics/json.ts";
import type { ChatRequest, Message, Reply, ToolCall, Usage } from "../chat.ts";

/** Fields that some provider needs back. Any other is left out, because some refuse what they do not know. */
export const KEPT_FIELDS: readonly string[] = ["reasoning_content", "reasoning_details", "extra_content"];

function picked(from: Record<string, unknown>, names: readonly string[]): Record<string, unknown> {
  return Object.fromEntries(names.filter((name) => from[name] != null).map((name) => [name, from[name]]));
}

export function outgoing({ messages, tools }: ChatRequest, kept: readonly string[]) {
  const outgoingCall = (call: ToolCall) => ({
    ...picked(call, ["id", "type", ...kept]),
    // Anthropic and llama.cpp parse old calls, and fail on the model's own broken JSON.
    function: {
      name: call.function.name,
      arguments: isObjectJson(call.function.arguments) ? call.function.arguments : "{}",
    },
  });
  const outgoingMessage = (message: Message) => ({
    role: message.role,
    content: message.content ?? null,
    ...picked(message, message.role === "tool" ? ["tool_call_id"] : ["name", ...kept]),
    ...(message.tool_calls && { tool_calls: message.tool_calls.map(outgoingCall) }),
  });
  return { messages: messages.map(outgoingMessage), ...(tools.length > 0 && { tools }) };
}

function isObjectJson(text: string): boolean {
  try {
    return isObject(JSON.parse(text));
  } catch {
    return false;
  }
}

/** The result can always be appended to the conversation and sent again. */
export function incoming(raw: Record<string, unknown>, request: ChatRequest): Reply["message"] {
  const taken = new Set(
    request.messages.flatMap((message) => message.tool_calls?.map((call) => call.id) ?? []),
  );
  const calls = (Array.isArray(raw.tool_calls) ? raw.tool_calls : [])
    .filter(isObject)
    .map((call): ToolCall => {
      const { name, arguments: args } = isObject(call.function) ? call.function : call;
      return {
        id: claimId(call.id, taken),
        type: "function",
        function: { name: legalName(name), arguments: argumentsText(args) },
        ...picked(call, KEPT_FIELDS),
      };
    });
  const text = textIn(raw.content) || textIn(raw.refusal);
  return {
    role: "assistant",
    content: calls.length ? text || null : text,
    ...(calls.length > 0 && { tool_calls: calls }),
    ...picked(raw, KEPT_FIELDS),
  };
}

/** A made-up id depends only on the conversation, so the next request can still be found in the cache. */
function claimId(given: unknown, taken: Set<string>): string {
  let id = typeof given === "string" ? given : "";
  for (let number = taken.size + 1; !id || taken.has(id); number++) id = `call_${number}`;
  taken.add(id);
  return id;
}

function legalName(name: unknown): string {
  return (
    (typeof name === "string" &&
      name
        .trim()
        .replace(/[^\w-]/g, "_")
        .slice(0, 64)) ||
    "unnamed_tool"
  );
}

function argumentsText(args: unknown): string {
  const text = typeof args === "string" ? args : JSON.stringify(args ?? null);
  return ["", "null"].includes(text.trim()) ? "{}" : text;
}

function textIn(content: unknown): string {
  if (!Array.isArray(content)) return typeof content === "string" ? content : "";
  return content.map((part) => (isObject(part) && part.type === "text" ? textIn(part.text) : "")).join("");
}

/** Groq answers the model's malformed call with a 400. Elsewhere it is a call with broken arguments. */
export function malformedCall(generation: string, { tools }: ChatRequest): Record<string, unknown> {
  const name = tools.map((tool) => tool.function.name).find((offered) => generation.includes(offered));
  return { tool_calls: [{ function: { name, arguments: generation } }] };
}

export function usageIn(raw: unknown): Usage | undefined {
  if (!isObject(raw)) return undefined;
  const { prompt_tokens: prompt, completion_tokens: completion, total_tokens: total } = raw;
  if (!isCount(prompt) || !prompt || !isCount(completion)) return undefined;
  // Thinking can be billed in the total alone.
  const billed = isCount(total) ? Math.max(total, prompt + completion) : prompt + completion;
  return { prompt_tokens: prompt, completion_tokens: billed - prompt, total_tokens: billed };
}

function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}
