/** Token counts as OpenAI bills them: the o200k tokenizer, with the overheads from OpenAI's cookbook. */

import { LRUCache } from "lru-cache";
import { countTokens } from "#count-tokens";
import { fieldsOf } from "../basics/json.ts";
import { type ChatRequest, type Message, type ToolSchema, textOf, type Usage } from "./chat.ts";
import { promptTokens, type RequestSizes } from "./request-sizes.ts";

const PER_MESSAGE = 3;
const PER_CALL = 3;
const PER_FUNCTION = 7;
const PER_PROPERTY_LIST = 3;
const PER_PROPERTY = 3;
const PER_ENUM_VALUE = 3;
const PER_TOOL_LIST = 12;

/** The tokenizer slows down on one very long word, so it gets at most this much at a time. */
const SLICE_LENGTH = 2048;

/** A conversation is sent again at every step, so most texts have been counted before. */
const counts = new LRUCache<string, number>({
  max: 20_000,
  maxSize: 4_000_000,
  sizeCalculation: (_count, text) => text.length + 1,
});

export function countText(text: string): number {
  const known = counts.get(text);
  if (known !== undefined) return known;
  let count = 0;
  for (let start = 0; start < text.length; ) {
    const end = sliceEnd(text, start);
    count += countTokens(text.slice(start, end));
    start = end;
  }
  counts.set(text, count);
  return count;
}

/** Cuts where a token must start anyway, so the sum is exact for all but an unbroken run. */
function sliceEnd(text: string, start: number): number {
  const limit = start + SLICE_LENGTH;
  if (limit >= text.length) return text.length;
  for (let at = limit; at > start; at--) {
    if (text[at] === " " && /[A-Za-z]/.test(text.charAt(at + 1))) return at;
    if (text[at - 1] === "\n" && /\w/.test(text.charAt(at))) return at;
  }
  return limit;
}

export function requestSizes(request: ChatRequest): RequestSizes {
  const { messages, tools, response_format: format } = request;
  const replySchema = format?.type === "json_schema" ? countText(JSON.stringify(format.json_schema)) : 0;
  return {
    messages: messages.map((message) => PER_MESSAGE + countText(message.role) + completionTokens(message)),
    tools: replySchema + (tools.length ? PER_TOOL_LIST + sum(tools.map(functionTokens)) : 0),
  };
}

/** What a message says: its text and its tool calls. */
function completionTokens(message: Message): number {
  const calls = (message.tool_calls ?? []).map(
    (call) => PER_CALL + countText(call.function.name) + countText(call.function.arguments),
  );
  return countText(textOf(message)) + sum(calls);
}

/** The usage of one step, counted here. */
export function countUsage(request: ChatRequest, reply: Message): Usage {
  const prompt_tokens = promptTokens(requestSizes(request));
  const completion_tokens = completionTokens(reply);
  return { prompt_tokens, completion_tokens, total_tokens: prompt_tokens + completion_tokens };
}

function functionTokens({ function: { name, description, parameters } }: ToolSchema): number {
  return PER_FUNCTION + countText(`${name}:${withoutFullStop(description)}`) + propertiesTokens(parameters);
}

function propertiesTokens(schema: unknown): number {
  const properties = Object.entries(fieldsOf(fieldsOf(schema).properties));
  return properties.length ? PER_PROPERTY_LIST + sum(properties.map(propertyTokens)) : 0;
}

function propertyTokens([name, schema]: [string, unknown]): number {
  const { type, description, enum: values, ...rest } = fieldsOf(schema);
  const label = `${name}:${typeof type === "string" ? type : ""}:${withoutFullStop(description)}`;
  const choices = Array.isArray(values)
    ? sum(values.map((value) => PER_ENUM_VALUE + countText(asText(value)))) - PER_PROPERTY
    : 0;
  // The cookbook stops at flat properties. Nested schemas are sent too, so they must not be free.
  const nested = Object.keys(rest).length ? countText(JSON.stringify(rest)) : 0;
  return PER_PROPERTY + countText(label) + choices + nested;
}

function asText(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}

function withoutFullStop(description: unknown): string {
  return typeof description === "string" ? description.replace(/\.$/, "") : "";
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
