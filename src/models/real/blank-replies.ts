/** Replies with no text and no call. */

import type { ChatRequest, FinishReason, Reply } from "../chat.ts";
import { ProviderFault } from "./faults.ts";

const CAUSES: Partial<Record<FinishReason, string>> = {
  length: "The model used up its limit for a reply before it wrote anything.",
  content_filter: "The provider's content filter withheld them.",
};

type Said = Pick<Reply, "message" | "finishReason">;

/** The harness's own `stop` or `max_tokens` can leave nothing, and that is no fault of the provider. */
export function isBlank({ message, finishReason }: Said, request: ChatRequest, replyLimit: number): boolean {
  if (message.tool_calls?.length || message.content?.trim()) return false;
  if (finishReason === "length") return request.max_tokens !== replyLimit;
  return !request.stop?.length || finishReason === "content_filter";
}

/** Throws when each task failed on a blank last reply: a score would then say nothing of the harness. */
export function refuseIfAllBlank(
  results: { passed: boolean; trace: { type: string; reply?: Reply }[] }[],
): void {
  const endings = results.map(({ passed, trace }) =>
    passed ? undefined : trace.findLast(({ reply }) => reply)?.reply,
  );
  const [first] = endings;
  if (!first || !endings.every((reply) => reply?.blank)) return;
  const cause = CAUSES[first.finishReason ?? "stop"] ?? "Each was asked for three times.";
  throw new ProviderFault(
    "blank",
    `Every task ended on an empty reply from the provider, with no text and no tool call. ${cause} Try again, or choose another model.`,
  );
}
