/** The border: whatever a provider sends becomes one shape, and what goes back is what any of them takes. */

import { isCount } from "../../basics/is-count.ts";
import { fieldsOf, isObject } from "../../basics/json.ts";
import type { ChatRequest, FinishReason, Message, Reply, ToolCall, Usage } from "../chat.ts";

export const REASONING_FIELDS: readonly string[] = ["reasoning", "reasoning_content", "reasoning_details"];
/** Fields that some provider needs back. Any other is left out, because some refuse what they do not know. */
export const KEPT_FIELDS: readonly string[] = [...REASONING_FIELDS, "extra_content"];

function picked(from: Record<string, unknown>, names: readonly string[]): Record<string, unknown> {
  return Object.fromEntries(names.filter((name) => from[name] != null).map((name) => [name, from[name]]));
}

export function outgoing({ messages, tools }: ChatRequest, kept: readonly string[]) {
  const outgoingCall = (call: ToolCall) => ({
    ...picked(call, kept),
    id: call.id,
    type: call.type,
    // Anthropic and llama.cpp parse old calls, and fail on the model's own broken JSON.
    function: {
      name: call.function.name,
      arguments: isObjectJson(call.function.arguments) ? call.function.arguments : "{}",
    },
  });
  const outgoingMessage = (message: Message): Message => ({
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

/**
 * Joins the messages of all choices, because some servers put the text in one and the calls in the next
 * (HKUDS/nanobot#1555). The result can always be appended to the conversation and sent again.
 */
export function incoming(parts: Record<string, unknown>[], request: ChatRequest): Reply["message"] {
  const taken = new Set(
    request.messages.flatMap((message) => message.tool_calls?.map((call) => call.id) ?? []),
  );
  const calls = parts
    .flatMap((part) => (Array.isArray(part.tool_calls) ? part.tool_calls : []))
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
  const text = [...new Set(parts.map((part) => textIn(part.content) || textIn(part.refusal)))]
    .filter(Boolean)
    .join("\n");
  return {
    role: "assistant",
    content: calls.length ? text || null : text,
    ...(calls.length > 0 && { tool_calls: calls }),
    ...Object.assign({}, ...parts.map((part) => picked(part, KEPT_FIELDS)).reverse()),
  };
}

/** As OpenAI would give it. Gemini says "stop" beside calls, and others have words of their own. */
export function finishReasonIn(given: unknown[], message: Message): FinishReason {
  const said = given.join(" ");
  if (/length|max_tokens/i.test(said)) return "length";
  if (/content_filter|safety/i.test(said)) return "content_filter";
  return message.tool_calls ? "tool_calls" : "stop";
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
  const cached = fieldsOf(raw.prompt_tokens_details).cached_tokens ?? raw.prompt_cache_hit_tokens;
  return {
    prompt_tokens: prompt,
    completion_tokens: billed - prompt,
    total_tokens: billed,
    ...(isCount(cached) && { cached_tokens: cached }),
  };
}

export function cacheWritesIn(usage: unknown): number {
  const { prompt_tokens_details: details, cache_creation_input_tokens: created } = fieldsOf(usage);
  const written = fieldsOf(details).cache_write_tokens ?? created;
  return isCount(written) ? written : 0;
}
