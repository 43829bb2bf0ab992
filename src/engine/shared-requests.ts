import type { ChatRequest } from "../models/chat.ts";

/** Equal messages of one task become one object, so that a trace grows with the conversation, not its square. */
export function sharingRequests(): (request: ChatRequest) => ChatRequest {
  const known = new Map<string, unknown>();

  function shared<T>(value: T): T {
    const text = JSON.stringify(value);
    if (!known.has(text)) known.set(text, value);
    return known.get(text) as T;
  }

  return (request) => ({ ...request, messages: request.messages.map(shared), tools: shared(request.tools) });
}
