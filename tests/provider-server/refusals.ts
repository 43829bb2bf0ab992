/** The requests that OpenAI refuses with a 400. Shares no code with the course's own request rules. */

import { ERRORS, type Json, openaiError, type Response } from "./errors.ts";

const CONTEXT_CHARACTERS = 128_000 * 4;

const bad = (param: string, message: string) => openaiError(400, message, { param });
const isObject = (value: Json) => Object.prototype.toString.call(value) === "[object Object]";
const isName = (value: Json) => typeof value === "string" && /^[a-zA-Z0-9_-]{1,64}$/.test(value);

export function refusalOf(body: Json): Response | undefined {
  if (!Array.isArray(body?.messages) || body.messages.length === 0) {
    return bad("messages", "Invalid 'messages': expected a non-empty array.");
  }
  if (JSON.stringify(body.messages).length > CONTEXT_CHARACTERS) return ERRORS.contextLength;
  const needsTools = ["tool_choice", "parallel_tool_calls"].find((name) => name in body && !body.tools);
  if (needsTools) return bad(needsTools, `'${needsTools}' is only allowed when 'tools' are specified.`);
  if (body.response_format?.type === "json_object" && !/json/i.test(JSON.stringify(body.messages)))
    return bad("messages", "'messages' must contain the word 'json' in some form, to use 'response_format'.");
  return messagesRefusal(body.messages) ?? ("tools" in body ? toolsRefusal(body.tools) : undefined);
}

function messagesRefusal(messages: Json[]): Response | undefined {
  let open: string[] = [];
  const unanswered = () =>
    bad("messages", `These tool_call_ids did not have response messages: ${open.join(", ")}`);
  for (const [index, message] of messages.entries()) {
    const problem = messageProblem(message);
    if (problem) return bad(`messages.[${index}]`, problem);
    if (message.role === "tool") {
      if (!open.includes(message.tool_call_id)) {
        return bad(
          `messages.[${index}].role`,
          "A message with role 'tool' must respond to a preceding 'tool_calls'.",
        );
      }
      open = open.filter((id) => id !== message.tool_call_id);
    } else {
      if (open.length > 0) return unanswered();
      open = (message.tool_calls ?? []).map((call: Json) => call.id);
    }
  }
  return open.length > 0 ? unanswered() : undefined;
}

function messageProblem(message: Json): string | undefined {
  if (!["system", "developer", "user", "assistant", "tool"].includes(message?.role)) return "Invalid 'role'.";
  const { role, content, tool_calls: calls } = message;
  if (calls != null) {
    if (role !== "assistant" || !Array.isArray(calls) || calls.length === 0) return "Invalid 'tool_calls'.";
    const sound = (call: Json) =>
      typeof call?.id === "string" &&
      call.type === "function" &&
      isName(call.function?.name) &&
      typeof call.function.arguments === "string";
    if (!calls.every(sound) || new Set(calls.map((call) => call.id)).size < calls.length)
      return "Invalid tool call.";
  }
  if (content == null) return calls == null ? "Invalid 'content': expected a string, got null." : undefined;
  const parts =
    Array.isArray(content) &&
    content.length > 0 &&
    content.every((part) => part?.type === "text" && typeof part.text === "string");
  return typeof content === "string" || parts ? undefined : "Invalid type for 'content'.";
}

function toolsRefusal(tools: Json): Response | undefined {
  if (!Array.isArray(tools) || tools.length === 0) return bad("tools", "Invalid 'tools': empty array.");
  if (tools.length > 128) return bad("tools", "Invalid 'tools': array too long.");
  for (const [index, tool] of tools.entries()) {
    if (tool?.type !== "function" || !isName(tool.function?.name)) {
      return bad(`tools[${index}].function.name`, "Invalid name: string does not match pattern.");
    }
    const schema = tool.function.parameters ?? {};
    const describesObject =
      isObject(schema) && (schema.type === "object" || Object.keys(schema).length === 0);
    if (!describesObject || hasBareArray(schema)) {
      return bad(`tools[${index}].function.parameters`, "Invalid schema for function.");
    }
  }
  return undefined;
}

function hasBareArray(schema: Json): boolean {
  if (!isObject(schema)) return false;
  if (schema.type === "array" && schema.items == null) return true;
  return [schema.items, ...Object.values(schema.properties ?? {})].some(hasBareArray);
}

/** What each of OpenAI's own models takes. */
export function parameterRefusal(body: Json): Response | undefined {
  if (body.model === "gpt-4o-mini" && "reasoning_effort" in body) return unsupported("reasoning_effort");
  if (body.model !== "gpt-6-luna") return undefined;
  if ("max_tokens" in body) return unsupported("max_tokens");
  return reasoningRefusal(body);
}

/** As the models from gpt-5.6 on, under whatever name they are deployed. */
export function reasoningRefusal(body: Json): Response | undefined {
  if (body.reasoning_effort === "none") return undefined;
  if ("temperature" in body) return unsupported("temperature");
  const message =
    "Function tools with reasoning_effort are not supported here. Set reasoning_effort to 'none'.";
  return body.tools && bad("reasoning_effort", message);
}

export function unsupported(param: string): Response {
  const instead = param === "max_tokens" ? " Use 'max_completion_tokens' instead." : "";
  const message = `Unsupported parameter: '${param}' is not supported with this model.${instead}`;
  return openaiError(400, message, { param, code: "unsupported_parameter" });
}
