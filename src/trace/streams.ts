/** A streamed reply, chunk by chunk, as Chat Completions sends it. */
import { chunksOf } from "../models/wire/chat-completions.ts";
import { arriving } from "../models/wire/streams.ts";
import type { ModelEvent, ToolEvent, Trace } from "./events.ts";
import { callsAfter, eventsOf } from "./unfinished.ts";

export interface Chunk {
  /** `"text"`, or a call's `index`. Absent for a chunk that is about the reply as a whole. */
  lane?: "text" | number;
  text: string;
  /** It brings a call's id and name. */
  opens?: boolean;
  /** What `user.show` was given when the harness had read this far. */
  shown: string;
}

export interface Stream {
  at: number;
  event: ModelEvent;
  chunks: Chunk[];
  /** What the harness ran before the next reply. */
  ran: ToolEvent[];
}

function described({ choices: [choice] }: ReturnType<typeof chunksOf>[number]): Omit<Chunk, "shown"> {
  if (!choice) return { text: "usage, and choices: []" };
  const { delta, finish_reason } = choice;
  const [call] = delta.tool_calls ?? [];
  if (call?.id) return { lane: call.index, text: call.function?.name ?? "", opens: true };
  if (call) return { lane: call.index, text: call.function?.arguments ?? "" };
  if (delta.content) return { lane: "text", text: delta.content };
  return { text: finish_reason ? `finish_reason: "${finish_reason}"` : 'role: "assistant"' };
}

export function streamsOf(trace: Trace): Stream[] {
  const replies = eventsOf(trace, "model");
  return replies.flatMap(({ at, event }, place) => {
    if (!event.streamed) return [];
    const { reply } = event;
    const shows = eventsOf(trace.slice(at, replies[place + 1]?.at), "user").map((show) => show.event);
    const arrived = arriving(chunksOf({ reply, id: "", model: "" }), reply);
    const chunks = arrived.map((chunk, index) => ({
      ...described(chunk),
      shown: shows
        .flatMap(({ chunks, text }) =>
          Math.min(chunks?.read ?? 0, arrived.length) === index + 1 ? text : [],
        )
        .join(""),
    }));
    return { at, event, chunks, ran: callsAfter(trace, at).map((call) => call.event) };
  });
}
