import type { Reply } from "../chat.ts";

const PIECE_LENGTH = 8;
/** A long reply comes in larger pieces, so that its stream stays about as long as its text. */
const MAX_PIECES = 200;

export const STREAM_DIED = "The connection to the provider was lost in the middle of the reply.";

/** The text as a stream would bring it. No character is split. */
export function piecesOf(text: string): string[] {
  const length = Math.max(PIECE_LENGTH, Math.ceil(text.length / MAX_PIECES));
  return text.match(new RegExp(`.{1,${length}}`, "gsu")) ?? [];
}

/** The events that arrive. A stream that dies loses at least the last two, which say how the reply ended. */
export function arriving<Event>(events: Event[], { stream }: Reply): Event[] {
  if (!stream?.dies) return events;
  return events.slice(
    0,
    Math.max(1, Math.min(Math.floor(events.length * stream.dies.at), events.length - 2)),
  );
}
