import type { Conversation } from "./reading/conversation.ts";

export interface PlannedCall {
  name: string;
  args: Record<string, unknown>;
}

/** What the model does next, with the one-line reason that the trace shows. */
export type Move = { reason: string; text: string } | { reason: string; calls: PlannedCall[] };

/** Gives nothing when the conversation is not its kind. */
export type Rule = (conversation: Conversation) => Move | undefined;
