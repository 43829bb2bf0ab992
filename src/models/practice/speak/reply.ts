/** A speech as a provider would deliver it, within the request's limits. */

import { hashText } from "../../../basics/seeded.ts";
import type { ChatRequest, Reply, ToolCall } from "../../chat.ts";
import { countText, countUsage } from "../../tokens.ts";
import type { Speech } from "./index.ts";

export function replyOf({ content, calls }: Speech, request: ChatRequest): Reply {
  let left = request.max_tokens ?? Infinity;
  let isCut = false;
  const within = (text: string) => {
    let kept = text;
    while (kept && countText(kept) > left) kept = kept.slice(0, Math.floor(kept.length * 0.95));
    isCut ||= kept !== text;
    left -= countText(kept);
    return kept;
  };
  const stopped = (request.stop ?? []).reduce((text, stop) => text && (text.split(stop)[0] ?? ""), content);
  const message: Reply["message"] = { role: "assistant", content: stopped && within(stopped) };
  const tool_calls = calls.flatMap(({ name, args }, position): ToolCall[] => {
    // Counting would not do: a harness that hides earlier calls would get the same id for every new one.
    const id = `call_${hashText(JSON.stringify([request.messages.length, position, name, args])).toString(36)}`;
    left -= countText(name) + 3;
    isCut ||= left < 0;
    return isCut
      ? []
      : [{ id, type: "function", function: { name, arguments: within(JSON.stringify(args)) } }];
  });
  if (tool_calls.length) message.tool_calls = tool_calls;
  else message.content ??= "";
  return {
    message,
    usage: countUsage(request, message),
    seconds: 0,
    ...(isCut ? { finishReason: "length" } : {}),
  };
}
