/** A small, literal-minded simulator of a language model: read, decide, speak. It keeps nothing between calls. */

import { type ChatRequest, PRACTICE_MODEL, type Reply, textOf } from "../chat.ts";
import type { Script, ScriptedModel } from "../script.ts";
import { decide } from "./decide/index.ts";
import { isFormGuessed, limitMet } from "./limits.ts";
import { read } from "./read/index.ts";
import { type Speech, speak } from "./speak/index.ts";
import { replyOf } from "./speak/reply.ts";

type Turn = Speech & Pick<Reply, "reason" | "unplayable" | "guessedForm">;

function following(script?: Script): ScriptedModel {
  return {
    name: PRACTICE_MODEL,
    following,
    async chat(request) {
      const { reason, unplayable, guessedForm, ...speech } =
        restOfReply(request, script) ?? respond(request, script);
      return {
        ...replyOf(speech, request),
        reason,
        ...(unplayable && { unplayable }),
        ...(guessedForm && { guessedForm }),
      };
    },
  };
}

export const practiceModel = following();

function respond(request: ChatRequest, script?: Script): Turn {
  const sight = read(request, script);
  const intent = decide(sight);
  const speech = speak(intent, sight);
  const unplayable = intent.unplayable ?? limitMet(sight, intent, speech);
  return { ...speech, reason: intent.why, unplayable, guessedForm: isFormGuessed(sight, speech) };
}

/** "Continue, and do not start over" asks for the rest. "Continue from the start" does not. */
function asksToGoOn(order: string): boolean {
  const asked = order.replace(/(?:\b(?:not|no|never|without)|n['’]t)\b[^.;:\n]*/gi, "");
  const wantsAll = /\b(?:again|in full|whole|over|from the (?:start|beginning))\b/i.test(asked);
  return !wantsAll && /\b(?:continu\w+|go on|carry on|resume|left off|rest|remain\w+|finish)\b/i.test(asked);
}

/** Given the start of its own reply, as a prefill or with a request to go on, it gives the rest. */
function restOfReply(request: ChatRequest, script?: Script): Turn | undefined {
  const at = request.messages.findLastIndex(({ role }) => role === "assistant");
  const [begun, next, ...later] = request.messages.slice(at);
  const asksOn = !next || asksToGoOn(textOf(next));
  if (at < 1 || !begun || begun.tool_calls?.length || later.length || !asksOn) return undefined;
  const before = { ...request, messages: request.messages.slice(0, at) };
  const whole = restOfReply(before, script) ?? respond(before, script);
  const start = textOf(begun);
  if (!whole.content?.startsWith(start) || whole.content === start) return undefined;
  return {
    ...whole,
    content: whole.content.slice(start.length),
    reason: "It goes on where its reply stopped.",
  };
}
