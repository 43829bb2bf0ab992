/** Reads a request to Anthropic's Messages API. */
import { fieldsOf, isObject } from "../../basics/json.ts";
import { described, refuse } from "../rules/refusal.ts";
import { type Fields, functionTool, joinedText, listOf, refuseHosted, type Written } from "./dialect.ts";

const NOT_TEXT: readonly unknown[] = ["tool_use", "tool_result", "thinking", "redacted_thinking"];

function resultOf({ tool_use_id, content, is_error }: Fields): Fields {
  const text = joinedText(content ?? "", ["text"]);
  // Chat Completions has no flag for a failure, so the text must show it.
  const unmarked = is_error === true && typeof text === "string" && !/^\s*error\b/i.test(text);
  return { role: "tool", tool_call_id: tool_use_id, content: unmarked ? `ERROR: ${text}` : text };
}

function turnOf({ role, content }: Fields, index: number): Fields[] {
  if (role !== "user" && role !== "assistant") {
    const advice = "Instructions go in `system`, and a tool's result in a user's `tool_result` block.";
    refuse(
      `The role of \`messages[${index}]\` is ${described(role)}. It must be "user" or "assistant". ${advice}`,
    );
  }
  if (!Array.isArray(content)) return [{ role, content }];
  const blocks = listOf(content);
  const ofType = (wanted: string) => blocks.filter(({ type }) => type === wanted);
  const words = blocks.filter(({ type }) => !NOT_TEXT.includes(type));
  const text = joinedText(words, ["text"]);
  const results = ofType("tool_result").map(resultOf);
  if (results.length > 0) return [...results, ...(words.length > 0 ? [{ role, content: text }] : [])];
  const tool_calls = ofType("tool_use").map(({ id, name, input }) => ({
    id,
    type: "function",
    function: { name, arguments: JSON.stringify(input ?? {}) },
  }));
  return [tool_calls.length > 0 ? { role, content: text || null, tool_calls } : { role, content: text }];
}

function toolChoice(choice: unknown): unknown {
  if (!isObject(choice)) return choice;
  if (choice.type === "tool") return { type: "function", function: { name: choice.name } };
  return choice.type === "any" ? "required" : choice.type;
}

/** By a reply's id: its request, with the reply as the last message. */
export type Threads = Map<unknown, Fields>;

/** A request that continues a thread holds only its new messages, and neither `system` nor `tools`. */
export function wholeRequest(body: Fields, threads: Threads): Fields {
  const { type, previous_message_id: id } = fieldsOf(body.thread);
  if (type !== "continue") return body;
  const earlier = threads.get(id);
  if (!earlier) refuse(`\`previous_message_id\` is ${described(id)}, which no thread in this task has.`);
  const { system, tools, messages } = earlier;
  return { system, tools, ...body, messages: [...listOf(messages), ...listOf(body.messages)] };
}

export function readMessagesRequest(body: Fields): Written {
  const { messages, tool_choice: choice } = body;
  if (!Array.isArray(messages)) refuse(`\`messages\` is ${described(messages)}, but it must be a list.`);
  if (listOf(body.mcp_servers).length > 0) refuseHosted("mcp_servers");
  const system = joinedText(body.system, ["text"]);
  const { schema } = fieldsOf(fieldsOf(body.output_config).format ?? body.output_format);
  return {
    messages: [...(system ? [{ role: "system", content: system }] : []), ...listOf(messages).flatMap(turnOf)],
    tools: listOf(body.tools).map(({ type, name, description, input_schema }) => {
      if (type === "function")
        refuse("In the Messages API a tool has `name`, `description` and `input_schema`.");
      if (type != null && type !== "custom") refuseHosted(type);
      return functionTool(name, description, input_schema);
    }),
    tool_choice: toolChoice(choice),
    parallel_tool_calls: fieldsOf(choice).disable_parallel_tool_use ? false : undefined,
    response_format: schema && { type: "json_schema", json_schema: { name: "reply", schema } },
    max_tokens: body.max_tokens,
    temperature: body.temperature,
    stop: body.stop_sequences,
  };
}
