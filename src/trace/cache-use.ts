import type { ChatRequest } from "../models/chat.ts";
import type { Difference } from "./events.ts";

/** Completes "It first differs in …". */
export function placeText({ in: list, index }: Difference, { messages }: ChatRequest): string {
  return list === "tools" ? `\`tools[${index}]\`` : `\`messages[${index}]\` (${messages[index]?.role})`;
}
