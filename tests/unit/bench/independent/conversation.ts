/** The format's rules for one conversation. */
import { isDeepStrictEqual } from "node:util";
import type { Json } from "./grader.ts";

export function must(condition: unknown, rule: string): asserts condition {
  if (!condition) throw new Error(rule);
}

const isObject = (value: Json) => value !== null && typeof value === "object" && !Array.isArray(value);
export const isAmount = (value: Json) => typeof value === "number" && value >= 0;

export function keys(value: Json, what: string, required: string, optional = ""): void {
  must(isObject(value), `${what} is not an object`);
  for (const key of required.split(" ")) must(key in value, `${what} lacks ${key}`);
  for (const key of Object.keys(value))
    must(`${required} ${optional}`.split(" ").includes(key), `${what} has the unknown key ${key}`);
}

export function checkSettings(settings: Json): void {
  const optional =
    "system_prompt tools temperature top_p seed stop reasoning_effort response_format parallel_tool_calls max_tokens max_completion_tokens max_output_tokens context_length";
  keys(settings, "settings", "model", optional);
}

function checkUsage(usage: Json): void {
  const pair =
    isObject(usage) && "input_tokens" in usage
      ? ["input_tokens", "output_tokens"]
      : ["prompt_tokens", "completion_tokens"];
  keys(usage, "usage", pair.join(" "), "total_tokens");
  must(
    Object.values(usage).every((count) => Number.isInteger(count) && isAmount(count)),
    "usage is not integers",
  );
  const sum = pair.reduce((total, key) => total + usage[key], 0);
  must((usage.total_tokens ?? sum) === sum, "total_tokens does not add up");
}

export function checkConversation(
  { messages, app_calls = [], duration_ms }: Json,
  datedMessage: string,
): void {
  must(isAmount(duration_ms), "duration_ms is no duration");
  const calls: Json[] = [];
  let open: string[] = [];
  for (const message of messages) {
    const { role, tool_calls } = message;
    must(["system", "developer", "user", "assistant", "tool"].includes(role), "unknown role");
    if (role === "assistant")
      keys(message, "an assistant message", "role usage", "content tool_calls duration_ms settings");
    else
      keys(
        message,
        `a ${role} message`,
        role === "tool" ? "role content tool_call_id" : "role content",
        "duration_ms",
      );
    must(message.content != null || tool_calls?.length, "a message has neither content nor calls");
    if (role === "tool") {
      must(open.includes(message.tool_call_id), "a tool message answers no open call");
      open = open.filter((id) => id !== message.tool_call_id);
    }
    if (role !== "assistant") continue;
    must(open.length === 0, "a call is unanswered");
    checkUsage(message.usage);
    if ("settings" in message) checkSettings(message.settings);
    for (const call of tool_calls ?? []) {
      keys(call, "a tool call", "id name arguments");
      must(isObject(call.arguments), "arguments is not an object");
      must(
        calls.every(({ id }) => id !== call.id),
        "a call id is repeated",
      );
      calls.push(call);
      open.push(call.id);
    }
  }
  must(
    messages.at(-1)?.role === "assistant" && open.length === 0,
    "the last message is not a plain assistant message",
  );
  const users = messages.filter(({ role }: Json) => role === "user");
  must(users.length === 1, "there is not exactly one user message");
  must(users[0].content === datedMessage, "the user message is not the dated message");
  const withSettings = messages
    .filter(({ role }: Json) => role === "assistant")
    .map(({ settings }: Json) => JSON.stringify(settings));
  must(new Set(withSettings).size === 1, "settings are not on each assistant message");
  for (const appCall of app_calls) {
    keys(appCall, "an app call", "tool args", "result");
    const at = calls.findIndex(
      (call) => call.name === appCall.tool && isDeepStrictEqual(call.arguments, appCall.args),
    );
    must(at >= 0, "an app call matches no call in the conversation");
    calls.splice(at, 1);
  }
}
