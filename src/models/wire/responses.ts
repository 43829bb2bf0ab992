/** OpenAI's Responses API. */
import type * as Api from "openai/resources/responses/responses";
import { finishReasonOf } from "../chat.ts";
import { type Dialect, type Outgoing, openAiError, secondsNow } from "./dialect.ts";
import { itemsOf, readResponsesRequest, type Stored } from "./responses-input.ts";
import { piecesOf } from "./streams.ts";

/** The SDK works `output_text` out for itself. */
type Response = Omit<Api.Response, "output_text">;
type Item = Api.ResponseOutputMessage | (Api.ResponseFunctionToolCall & { id: string });
type Unnumbered<Event> = Event extends { response: unknown }
  ? Omit<Event, "sequence_number" | "response"> & { response: Response }
  : Omit<Event, "sequence_number">;
type Event = Unnumbered<Api.ResponseStreamEvent>;

const textPart = (text: string): Api.ResponseOutputText => ({
  type: "output_text",
  text,
  annotations: [],
  logprobs: [],
});

function outputOf({ reply, id }: Outgoing): Item[] {
  const { content, tool_calls = [] } = reply.message;
  const status = finishReasonOf(reply) === "length" ? "incomplete" : "completed";
  const said: Item = {
    type: "message",
    id: `msg_${id}`,
    role: "assistant",
    status,
    content: [textPart(content ?? "")],
  };
  const calls = tool_calls.map(
    ({ id: call_id, function: { name, arguments: text } }, at): Item => ({
      type: "function_call",
      id: `fc_${id}_${at}`,
      call_id,
      name,
      arguments: text,
      status,
    }),
  );
  return content || calls.length === 0 ? [said, ...calls] : calls;
}

function responseOf(outgoing: Outgoing): Omit<Response, "output"> & { output: Item[] } {
  const { reply, id, model } = outgoing;
  const asked = outgoing.asked as Partial<Api.Response>;
  const ending = finishReasonOf(reply);
  const reason = ending === "length" ? "max_output_tokens" : ending === "content_filter" ? ending : undefined;
  const { prompt_tokens, completion_tokens, total_tokens, cached_tokens = 0 } = reply.usage;
  return {
    id: `resp_${id}`,
    object: "response",
    created_at: secondsNow(),
    model,
    status: reason ? "incomplete" : "completed",
    incomplete_details: reason ? { reason } : null,
    error: null,
    output: outputOf(outgoing),
    usage: {
      input_tokens: prompt_tokens,
      input_tokens_details: { cached_tokens, cache_write_tokens: 0 },
      output_tokens: completion_tokens,
      output_tokens_details: { reasoning_tokens: 0 },
      total_tokens,
    },
    access_programs: null,
    metadata: {},
    top_p: null,
    instructions: asked.instructions ?? null,
    temperature: asked.temperature ?? null,
    parallel_tool_calls: asked.parallel_tool_calls ?? true,
    previous_response_id: asked.previous_response_id ?? null,
    tool_choice: asked.tool_choice ?? "auto",
    tools: asked.tools ?? [],
  };
}

function itemEvents(item: Item, output_index: number): Event[] {
  const place = { item_id: item.id, output_index };
  const done: Event = { type: "response.output_item.done", output_index, item };
  if (item.type === "function_call") {
    return [
      {
        type: "response.output_item.added",
        output_index,
        item: { ...item, status: "in_progress", arguments: "" },
      },
      ...piecesOf(item.arguments).map(
        (delta): Event => ({ type: "response.function_call_arguments.delta", ...place, delta }),
      ),
      { type: "response.function_call_arguments.done", ...place, arguments: item.arguments },
      done,
    ];
  }
  const { text } = item.content[0] as Api.ResponseOutputText;
  const inPart = { ...place, content_index: 0 };
  return [
    {
      type: "response.output_item.added",
      output_index,
      item: { ...item, status: "in_progress", content: [] },
    },
    { type: "response.content_part.added", ...inPart, part: textPart("") },
    ...piecesOf(text).map(
      (delta): Event => ({ type: "response.output_text.delta", ...inPart, delta, logprobs: [] }),
    ),
    { type: "response.output_text.done", ...inPart, text, logprobs: [] },
    { type: "response.content_part.done", ...inPart, part: textPart(text) },
    done,
  ];
}

export function responses(): Dialect {
  const stored: Stored = { conversations: new Map(), items: new Map() };

  function whole(outgoing: Outgoing) {
    const response = responseOf(outgoing);
    const output = response.output.map((item) => ({ ...item }));
    stored.conversations.set(response.id, [...itemsOf(outgoing.asked, stored), ...output]);
    for (const item of output) stored.items.set(item.id, item);
    return response;
  }

  function events(outgoing: Outgoing): object[] {
    const response = whole(outgoing);
    const begun: Response = {
      ...response,
      status: "in_progress",
      output: [],
      usage: undefined,
      incomplete_details: null,
    };
    const all: Event[] = [
      { type: "response.created", response: begun },
      { type: "response.in_progress", response: begun },
      ...response.output.flatMap(itemEvents),
      response.status === "completed"
        ? { type: "response.completed", response }
        : { type: "response.incomplete", response },
    ];
    return all.map((event, sequence_number) => ({ ...event, sequence_number }));
  }

  return {
    read: (body) => readResponsesRequest(body, stored),
    whole,
    events,
    error: openAiError,
    errorEvent: (message, sequence_number): Api.ResponseErrorEvent => ({
      type: "error",
      code: "server_error",
      message,
      param: null,
      sequence_number,
    }),
  };
}
