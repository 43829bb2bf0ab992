/** Streams as they come on a bad day: calls side by side, and a connection that drops. */
import type { ChatRequest, Quirk, Reply } from "../chat.ts";
import type { Act } from "../script.ts";
import { inject, sightOf } from "./inject.ts";

export type Death = NonNullable<NonNullable<Reply["stream"]>["dies"]>;

export interface StreamFaults {
  /** Harmless calls that join the model's first, since a model need not make several unasked. */
  alongside?: Act[];
  /** How the first replies with calls die, and how the first without do. */
  inCalls?: Death[];
  inAnswers?: Death[];
}

function withMoreCalls(reply: Reply, request: ChatRequest, alongside: Act[]): Reply {
  const own = reply.message.tool_calls ?? [];
  const call = alongside.slice(own.length - 1);
  if (!own.length || !call.length || request.parallel_tool_calls === false) return reply;
  if (sightOf(request).passages.some(({ isResult }) => isResult)) return reply;
  const why = "The problem added to the calls of this reply, so that the pieces of several arrive in turn.";
  const added = inject(request, { call, why })?.message.tool_calls;
  if (!added) return reply;
  return { ...reply, message: { ...reply.message, tool_calls: [...own, ...added] }, injected: why };
}

export function untidyStreams({ alongside = [], inCalls = [], inAnswers = [] }: StreamFaults): Quirk {
  return (model) => {
    const deaths = { inCalls: [...inCalls], inAnswers: [...inAnswers] };
    return {
      name: model.name,
      async chat(request, signal) {
        const reply = withMoreCalls(await model.chat(request, signal), request, alongside);
        const dies = deaths[reply.message.tool_calls?.length ? "inCalls" : "inAnswers"].shift();
        return { ...reply, stream: { interleaved: true, ...(dies && { dies }) } };
      },
    };
  };
}
