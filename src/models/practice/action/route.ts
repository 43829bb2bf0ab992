import type { Goal } from "../goal.ts";
import type { Move, PlannedCall } from "../move.ts";
import type { Conversation } from "../reading/conversation.ts";
import type { Tool } from "./abilities.ts";
import type { History } from "./history.ts";

export interface Situation {
  conversation: Conversation;
  goal: Goal;
  tools: Tool[];
  history: History;
}

/** One way to get nearer to the answer. Gives nothing when it does not apply, or has been tried. */
export type Route = (situation: Situation) => Move | undefined;

/** The first of these calls that has no reply in sight. */
export function firstUnanswered(
  { history }: Situation,
  calls: PlannedCall[],
  reason: string,
): Move | undefined {
  const call = calls.find((candidate) => !history.answered(candidate));
  return call && { calls: [call], reason };
}
