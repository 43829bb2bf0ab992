import type { ChatCompletion, ChatCompletionChunk } from "openai/resources/chat/completions";
import { fieldsOf, isObject } from "../../basics/json.ts";
import { finishReasonOf, type Reply } from "../chat.ts";
import { refuse } from "../rules/refusal.ts";
import {
  type Dialect,
  type Fields,
  functionTool,
  type Outgoing,
  openAiError,
  refuseHosted,
  secondsNow,
} from "./dialect.ts";
import { piecesOf } from "./streams.ts";

type Delta = ChatCompletionChunk.Choice.Delta;

/** What the SDK adds to a reply that is sent back, and some providers refuse. */
const SDK_FIELDS = [
  "refusal",
  "annotations",
  "audio",
  "function_call",
  "parsed",
  "parsed_arguments",
  "index",
];

function withoutSdkFields(value: unknown): unknown {
  if (!isObject(value)) return value;
  const kept = Object.entries(value).filter(
    ([name, field]) => !SDK_FIELDS.includes(name) && (field !== null || name === "content"),
  );
  const { tool_calls: calls, function: called } = value;
  return {
    ...Object.fromEntries(kept),
    ...(Array.isArray(calls) && { tool_calls: calls.map(withoutSdkFields) }),
    ...(isObject(called) && { function: withoutSdkFields(called) }),
  };
}

function readTool(tool: unknown): unknown {
  const { type, function: offered } = fieldsOf(tool);
  if (typeof type === "string" && type !== "function") refuseHosted(type);
  if (type !== "function" || !isObject(offered)) return tool;
  return functionTool(offered.name, offered.description, offered.parameters);
}

function read(body: Fields) {
  if (body.web_search_options != null) refuseHosted("web_search");
  if ((body.n ?? 1) !== 1) refuse("`n` must be 1: a step has one reply. Send the request again for another.");
  const { messages, tools, max_tokens, max_completion_tokens } = body;
  return {
    ...body,
    messages: Array.isArray(messages) ? messages.map(withoutSdkFields) : messages,
    tools: Array.isArray(tools) ? tools.map(readTool) : tools,
    max_tokens: max_completion_tokens ?? max_tokens,
  };
}

function usageOf({ usage: { cached_tokens = 0, prompt_tokens, completion_tokens, total_tokens } }: Reply) {
  return { prompt_tokens, completion_tokens, total_tokens, prompt_tokens_details: { cached_tokens } };
}

function whole({ reply, id, model }: Outgoing): ChatCompletion {
  const message = { ...reply.message, refusal: null };
  return {
    id: `chatcmpl-${id}`,
    object: "chat.completion",
    created: secondsNow(),
    model,
    choices: [{ index: 0, message, finish_reason: finishReasonOf(reply), logprobs: null }],
    usage: usageOf(reply),
  };
}

/** One from each list in turn. */
function interleaved<T>(lists: T[][]): T[] {
  const length = Math.max(0, ...lists.map((list) => list.length));
  return Array.from({ length }, (_, at) => lists.flatMap((list) => list.slice(at, at + 1))).flat();
}

function deltasOf({ message, stream }: Reply): Delta[] {
  const calls = (message.tool_calls ?? []).map(
    ({ id, function: { name, arguments: text } }, index): Delta[] => [
      { tool_calls: [{ index, id, type: "function", function: { name, arguments: "" } }] },
      ...piecesOf(text).map((piece) => ({ tool_calls: [{ index, function: { arguments: piece } }] })),
    ],
  );
  return [
    { role: "assistant", content: message.content === null ? null : "" },
    ...piecesOf(message.content ?? "").map((content) => ({ content })),
    ...(stream?.interleaved ? interleaved(calls) : calls.flat()),
  ];
}

/** A whole stream. The last chunk holds the usage, and no choice. */
export function chunksOf({ reply, id, model }: Omit<Outgoing, "asked">): ChatCompletionChunk[] {
  const head = {
    id: `chatcmpl-${id}`,
    object: "chat.completion.chunk" as const,
    created: secondsNow(),
    model,
  };
  return [
    ...deltasOf(reply).map((delta) => ({ ...head, choices: [{ index: 0, delta, finish_reason: null }] })),
    { ...head, choices: [{ index: 0, delta: {}, finish_reason: finishReasonOf(reply) }] },
    { ...head, choices: [], usage: usageOf(reply) },
  ];
}

export const chatCompletions: Dialect = {
  read,
  whole,
  events: (outgoing) =>
    chunksOf(outgoing).slice(0, fieldsOf(outgoing.asked.stream_options).include_usage ? undefined : -1),
  error: openAiError,
  errorEvent: (message) => openAiError(500, message),
  last: "[DONE]",
};
