/** A harness's request options. Servers refuse or ignore some, so those that can be are also kept to here. */

import type { ChatRequest, Reply, RequestOptions, ToolSchema } from "../chat.ts";

const OPTION_NAMES = [
  "tool_choice",
  "response_format",
  "parallel_tool_calls",
  "max_tokens",
  "temperature",
  "stop",
] as const satisfies (keyof RequestOptions)[];

/** Those that were set, always in one order. */
export function optionsOf(request: ChatRequest): RequestOptions {
  return Object.fromEntries(
    OPTION_NAMES.filter((name) => request[name] !== undefined).map((name) => [name, request[name]]),
  );
}

/** The tools that `tool_choice` leaves, for a server that does not take it. */
export function toolsFor({ tools, tool_choice: choice }: ChatRequest): ToolSchema[] {
  if (choice === "none") return [];
  return typeof choice === "object"
    ? tools.filter((tool) => tool.function.name === choice.function.name)
    : tools;
}

export function keptTo(
  { stop = [], parallel_tool_calls }: ChatRequest,
  message: Reply["message"],
): Reply["message"] {
  const content: string | null = message.content;
  const calls = message.tool_calls;
  const stops = stop.filter(Boolean).map((text) => content?.indexOf(text) ?? -1);
  return {
    ...message,
    content: content?.slice(0, Math.min(...stops.filter((at) => at >= 0))) ?? null,
    ...(calls && parallel_tool_calls === false && { tool_calls: calls.slice(0, 1) }),
  };
}
