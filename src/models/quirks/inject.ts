/** For quirks, which wrap real models too: read a request, and speak a reply in the harness's own protocol. */

import type { ChatRequest, Quirk, Reply } from "../chat.ts";
import { intentOf } from "../practice/decide/plan.ts";
import { read } from "../practice/read/index.ts";
import { speak } from "../practice/speak/index.ts";
import { replyOf } from "../practice/speak/reply.ts";
import type { Move, Sight } from "../script.ts";

export const sightOf = (request: ChatRequest): Sight => read(request);

/** The move as a reply, marked with its `why`. Nothing, if the request offers no way to make its call. */
export function inject(request: ChatRequest, move: Move): Reply | undefined {
  const sight = read(request);
  const intent = intentOf(move, sight);
  return intent && { ...replyOf(speak(intent, sight), request), injected: move.why };
}

/** A quirk that is asked before each call. When it gives a move, that is the reply, and the model is not called. */
export function injecting(choose: (sight: Sight) => Move | undefined): Quirk {
  return (model) => ({
    name: model.name,
    async chat(request, signal) {
      const move = choose(sightOf(request));
      return (move && inject(request, move)) ?? model.chat(request, signal);
    },
  });
}
