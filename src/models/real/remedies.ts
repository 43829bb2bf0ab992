/** What a server can ask of a request by refusing it, other than leaving a field out. */

import type { Message } from "../chat.ts";
import { REASONING_FIELDS } from "./wire.ts";

export type Body = Record<string, unknown> & { messages: Message[] };

interface Remedy {
  /** Found in the refusal. */
  askedBy: RegExp;
  apply(body: Body): Body;
}

/** Google's documented stand-in, for a call that its model did not make. */
const UNSIGNED = { google: { thought_signature: "skip_thought_signature_validator" } };

const eachReply =
  (change: (message: Message) => Message) =>
  (body: Body): Body => ({
    ...body,
    messages: body.messages.map((message) => (message.role === "assistant" ? change(message) : message)),
  });

/** A call that a quirk injected, or that a harness wrote or rebuilt, has none of a provider's own fields. */
export const REMEDIES = {
  noReasoning: {
    askedBy: /reasoning_effort.*\bnone\b/s,
    apply: (body) => ({ ...body, reasoning_effort: "none" }),
  },
  signCalls: {
    askedBy: /thought.?signature/i,
    apply: eachReply((message) => {
      // Of calls made together, only the first is signed.
      const [first, ...rest] = message.tool_calls ?? [];
      return first ? { ...message, tool_calls: [{ extra_content: UNSIGNED, ...first }, ...rest] } : message;
    }),
  },
  fillReasoning: {
    askedBy: /reasoning_content.*(passed back|missing)|missing.*reasoning_content/is,
    apply: eachReply((message) => ({ reasoning_content: " ", ...message })),
  },
  // Anthropic binds a thinking block to all that came before it (anomalyco/opencode#48637).
  forgetThinking: {
    askedBy: /signature.{0,20}thinking/i,
    apply: eachReply(
      (message) =>
        Object.fromEntries(
          Object.entries(message).filter(([field]) => !REASONING_FIELDS.includes(field)),
        ) as Message,
    ),
  },
} satisfies Record<string, Remedy>;

export type RemedyName = keyof typeof REMEDIES;

export const REMEDY_NAMES = Object.keys(REMEDIES) as RemedyName[];
