import type { ChatRequest } from "../models/chat.ts";

/** What a request sets besides its messages and tools, each as `name=value`. */
export function optionsOf({ messages: _messages, tools: _tools, ...options }: ChatRequest): string[] {
  return Object.entries(options).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}=${JSON.stringify(value)}`,
  );
}
