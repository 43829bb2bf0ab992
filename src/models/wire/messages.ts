/** Anthropic's Messages API. */
import type * as Api from "@anthropic-ai/sdk/resources/messages";
import { argumentsOf, type FinishReason, finishReasonOf } from "../chat.ts";
import { type Dialect, listOf, type Outgoing } from "./dialect.ts";
import { readMessagesRequest, type Threads, wholeRequest } from "./messages-input.ts";
import { piecesOf } from "./streams.ts";

type Block = Api.TextBlock | Api.ToolUseBlock;
type Message = Omit<Api.Message, "content"> & { content: Block[] };

const STOP_REASONS: Record<FinishReason, Api.StopReason> = {
  stop: "end_turn",
  tool_calls: "tool_use",
  length: "max_tokens",
  content_filter: "refusal",
};

const ERROR_TYPES: Record<number, string> = {
  400: "invalid_request_error",
  401: "authentication_error",
  404: "not_found_error",
  429: "rate_limit_error",
  503: "overloaded_error",
};

function messageOf({ reply, id, model }: Outgoing): Message {
  const { content: text, tool_calls = [] } = reply.message;
  const { prompt_tokens, completion_tokens, cached_tokens = 0 } = reply.usage;
  const said: Block[] = text ? [{ type: "text", text, citations: null }] : [];
  const calls = tool_calls.map(
    (call): Block => ({
      type: "tool_use",
      id: call.id,
      name: call.function.name,
      input: argumentsOf(call),
      caller: { type: "direct" },
    }),
  );
  return {
    id: `msg_${id}`,
    type: "message",
    role: "assistant",
    model,
    content: [...said, ...calls],
    stop_reason: STOP_REASONS[finishReasonOf(reply)],
    stop_sequence: null,
    stop_details: null,
    container: null,
    diagnostics: null,
    usage: {
      // Here, unlike at OpenAI, cached tokens are not part of the input's count.
      input_tokens: prompt_tokens - cached_tokens,
      cache_read_input_tokens: cached_tokens,
      cache_creation_input_tokens: 0,
      output_tokens: completion_tokens,
      cache_creation: null,
      inference_geo: null,
      output_tokens_details: null,
      server_tool_use: null,
      service_tier: null,
      speed: null,
    },
  };
}

function blockEvents(block: Block, index: number): Api.RawMessageStreamEvent[] {
  const isText = block.type === "text";
  const deltas: Api.RawContentBlockDelta[] = isText
    ? piecesOf(block.text).map((text) => ({ type: "text_delta", text }))
    : piecesOf(JSON.stringify(block.input)).map((partial_json) => ({
        type: "input_json_delta",
        partial_json,
      }));
  return [
    {
      type: "content_block_start",
      index,
      content_block: isText ? { ...block, text: "" } : { ...block, input: {} },
    },
    ...deltas.map((delta) => ({ type: "content_block_delta" as const, index, delta })),
    { type: "content_block_stop", index },
  ];
}

function eventsOf(message: Message): Api.RawMessageStreamEvent[] {
  const { content, usage, stop_reason, stop_sequence, stop_details, container } = message;
  const begun = { ...message, content: [], stop_reason: null, usage: { ...usage, output_tokens: 0 } };
  return [
    { type: "message_start", message: begun },
    ...content.flatMap(blockEvents),
    { type: "message_delta", delta: { stop_reason, stop_sequence, stop_details, container }, usage },
    { type: "message_stop" },
  ];
}

function error(status: number, message: string): object {
  return { type: "error", error: { type: ERROR_TYPES[status] ?? "api_error", message } };
}

export function messages(): Dialect {
  const threads: Threads = new Map();

  function kept(outgoing: Outgoing): Message {
    const message = messageOf(outgoing);
    if (outgoing.asked.thread != null) {
      const request = wholeRequest(outgoing.asked, threads);
      const reply = { role: "assistant", content: message.content };
      threads.set(message.id, { ...request, messages: [...listOf(request.messages), reply] });
    }
    return message;
  }

  return {
    read: (body) => readMessagesRequest(wholeRequest(body, threads)),
    whole: kept,
    events: (outgoing) => eventsOf(kept(outgoing)),
    error,
    errorEvent: (message) => error(500, message),
  };
}
