import { hashText } from "../basics/seeded.ts";
import { type Message, textOf } from "../models/chat.ts";
import type { ModelEvent, TaskResult, TraceEvent, UnsentEvent } from "./events.ts";
import { type Passage, type Source, SourceIndex } from "./passages.ts";

/** Where the text of every request came from. Both maps go by an event's place in the trace. */
export interface Provenance {
  /** Of a request: the passages of each of its messages. */
  passages: Map<number, Passage[][]>;
  /** Of a tool call: its result. */
  results: Map<number, Source>;
}

export const isRequest = (event: TraceEvent): event is ModelEvent | UnsentEvent =>
  event.type === "model" || event.type === "unsent";

const saidIn = (message: Message): string =>
  [
    textOf(message),
    ...(message.tool_calls ?? []).map((call) => `${call.function.name} ${call.function.arguments}`),
  ]
    .filter(Boolean)
    .join("\n");

/** A passage's place in a result's `passageTokens`. */
export const passageKey = ({ bare }: Passage): string => `${bare.length}:${hashText(bare).toString(36)}`;

/** A text is read when it is first sent, so it is never traced to something that came later. */
export function provenanceOf({ question, trace, passageTokens }: TaskResult): Provenance {
  const counted = (passage: Passage) => ({ ...passage, tokens: passageTokens?.[passageKey(passage)] });
  const index = new SourceIndex();
  const read = new Map<string, Passage[]>();
  const passagesOf = (message: Message): Passage[] => {
    const text = saidIn(message);
    if (!read.has(text)) read.set(text, index.passagesOf(text).map(counted));
    return read.get(text) as Passage[];
  };
  const provenance: Provenance = { passages: new Map(), results: new Map() };
  index.add("question", question);
  trace.forEach((event, at) => {
    if (event.type === "session") index.add("question", event.question);
    if (event.type === "user" && event.action === "next_message") index.add("question", event.text ?? "");
    if (event.type === "tool") provenance.results.set(at, index.add("result", event.result));
    if (isRequest(event)) provenance.passages.set(at, event.request.messages.map(passagesOf));
    if (event.type === "model") index.add("reply", saidIn(event.reply.message));
  });
  return provenance;
}
