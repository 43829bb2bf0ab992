import type { ChatRequest } from "../chat.ts";
import { checkMessages } from "./messages.ts";
import { checkTools } from "./tools.ts";

/**
 * Refuses what OpenAI would refuse, on every model and before any money is spent.
 * Takes JSON from the harness and changes nothing in it. Throws `RefusedRequest`.
 */
export function checkRequest(messages: unknown, tools: unknown): ChatRequest {
  return { messages: checkMessages(messages), tools: checkTools(tools) };
}
