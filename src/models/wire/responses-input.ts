/** Reads a request to OpenAI's Responses API. */
import { fieldsOf, isObject } from "../../basics/json.ts";
import { described, quoted, refuse } from "../rules/refusal.ts";
import { type Fields, functionTool, joinedText, listOf, refuseHosted, type Written } from "./dialect.ts";

const TEXT_PARTS = ["input_text", "output_text"];

/** The items of each earlier response's conversation, and each item that a response held, by id. */
export interface Stored {
  conversations: Map<unknown, Fields[]>;
  items: Map<unknown, Fields>;
}

function unknownId(field: string, id: unknown): never {
  refuse(`\`${field}\` is ${described(id)}, which no reply in this task has had.`);
}

/** The whole conversation that the request stands for, without its instructions. */
export function itemsOf(body: Fields, { conversations, items }: Stored): Fields[] {
  const { input = [], previous_response_id: previous, conversation } = body;
  if (conversation != null) refuse("Stored conversations do not exist here. Use `previous_response_id`.");
  const earlier =
    previous == null ? [] : (conversations.get(previous) ?? unknownId("previous_response_id", previous));
  if (typeof input !== "string" && !Array.isArray(input))
    refuse(`\`input\` is ${described(input)}, but it must be a string or a list of items.`);
  const given = typeof input === "string" ? [{ role: "user", content: input }] : listOf(input);
  const resolved = (item: Fields) =>
    item.type === "item_reference" ? (items.get(item.id) ?? unknownId("item_reference", item.id)) : item;
  return [...earlier, ...given.map(resolved)];
}

function messagesOf(items: Fields[]): Fields[] {
  const messages: (Fields & { tool_calls?: object[] })[] = [];
  for (const item of items) {
    const type = item.type ?? "message";
    const last = messages.at(-1);
    if (type === "function_call") {
      const reply = last?.role === "assistant" ? last : { role: "assistant", content: null };
      if (reply !== last) messages.push(reply);
      const call = {
        id: item.call_id,
        type: "function",
        function: { name: item.name, arguments: item.arguments },
      };
      Object.assign(reply, { tool_calls: [...(reply === last ? (last.tool_calls ?? []) : []), call] });
    } else if (type === "function_call_output") {
      messages.push({
        role: "tool",
        tool_call_id: item.call_id,
        content: joinedText(item.output, TEXT_PARTS),
      });
    } else if (type === "message") {
      const content = joinedText(item.content, TEXT_PARTS);
      // A reply's text may be sent back after its calls, but nothing may stand between calls and results.
      if (item.role === "assistant" && last?.tool_calls)
        last.content = `${last.content ?? ""}${content}` || null;
      else messages.push({ role: item.role, content });
    } else if (type !== "reasoning") {
      refuse(`\`input\` holds an item of type ${quoted(String(type))}, which does not exist here.`);
    }
  }
  return messages;
}

function responseFormat(text: unknown): unknown {
  const { format } = fieldsOf(text);
  if (!isObject(format) || format.type !== "json_schema") return format;
  const { type, ...json_schema } = format;
  return { type, json_schema };
}

export function readResponsesRequest(body: Fields, stored: Stored): Written {
  const { instructions, tool_choice: choice } = body;
  const named = isObject(choice) && choice.type === "function";
  return {
    messages: [
      ...(instructions ? [{ role: "system", content: instructions }] : []),
      ...messagesOf(itemsOf(body, stored)),
    ],
    tools: listOf(body.tools).map(({ type, name, description, parameters }) => {
      if (type !== "function") refuseHosted(type);
      if (name === undefined)
        refuse("In the Responses API, a tool's `name` and `parameters` stand beside its `type`.");
      return functionTool(name, description, parameters);
    }),
    tool_choice: named ? { type: "function", function: { name: choice.name } } : choice,
    response_format: responseFormat(body.text),
    parallel_tool_calls: body.parallel_tool_calls,
    max_tokens: body.max_output_tokens,
    temperature: body.temperature,
  };
}
