import type { Reply } from "../models/chat.ts";

/** Some providers accept only ids of nine letters and digits, so a long id keeps its length. */
const KEPT_AT_LEAST = 6;

/** A cache, a local server or a model that is started over may repeat an id, and harnesses use ids as keys. */
export function uniqueCallIds(): (reply: Reply) => Reply {
  const seen = new Set<string>();

  function unique(id: string): string {
    let fresh = id;
    for (let copy = 2; seen.has(fresh); copy++) {
      const suffix = `x${copy}`;
      fresh = id.slice(0, Math.max(id.length - suffix.length, KEPT_AT_LEAST)) + suffix;
    }
    seen.add(fresh);
    return fresh;
  }

  return (reply) => {
    const tool_calls = reply.message.tool_calls?.map((call) => ({ ...call, id: unique(call.id) }));
    return tool_calls ? { ...reply, message: { ...reply.message, tool_calls } } : reply;
  };
}
