import type { ChatRequest } from "../chat.ts";
import { checkMessages } from "./messages.ts";
import { checkOptions } from "./options.ts";
import { checkTools } from "./tools.ts";

/**
 * Refuses what OpenAI would refuse, on every model and before any money is spent.
 * Takes JSON from the harness and changes nothing in it. Throws `RefusedRequest`.
 */
export function checkRequest(
  messages: unknown,
  tools: unknown,
  options: Record<string, unknown> = {},
): ChatRequest {
  const request = { messages: checkMessages(messages), tools: checkTools(tools) };
  return { ...request, ...checkOptions(options, request.tools) };
}
