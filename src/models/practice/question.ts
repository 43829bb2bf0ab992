/** The main job: find the goal, look for evidence, and either answer or act. */

import { toolFor, toolsOf } from "./action/abilities.ts";
import { callOf } from "./action/arguments.ts";
import { historyOf } from "./action/history.ts";
import {
  followPointer,
  readAtLead,
  readBelowHeading,
  readNamedFile,
  readSectionByName,
} from "./action/reading-routes.ts";
import type { Route, Situation } from "./action/route.ts";
import { lookAround, search } from "./action/search-routes.ts";
import { askAboutTopic, recall } from "./action/topic-routes.ts";
import { asSentence, inRequestedForm } from "./answer.ts";
import { type Belief, believe } from "./evidence/belief.ts";
import { findGoal } from "./goal.ts";
import type { Move, Rule } from "./move.ts";

/** Rule 3, from the most promising route to the least. */
const ROUTES: Route[] = [
  followPointer,
  readSectionByName,
  readBelowHeading,
  readAtLead,
  recall,
  askAboutTopic,
  search,
  readNamedFile,
  lookAround,
];

export const answerQuestion: Rule = (conversation) => {
  const goal = findGoal(conversation);
  if (!goal) return undefined;
  const tools = toolsOf(conversation.request.tools);
  const situation = { conversation, goal, tools, history: historyOf(conversation, goal) };
  const belief = believe(conversation, goal);
  if (belief) return answer(belief, situation);
  for (const route of ROUTES) {
    const move = route(situation);
    if (move) return move;
  }
  const why = tools.length === 0 ? "it has no tools" : "no tool on offer has a way left to find out";
  return { text: "I don't know.", reason: `Nothing in the messages answers the question, and ${why}.` };
};

function answer({ value, reason }: Belief, { conversation, goal, tools, history }: Situation): Move {
  const finisher = toolFor(tools, "finish");
  const handIn = finisher && callOf(finisher, { content: value });
  if (handIn && !history.answered(handIn)) return { calls: [handIn], reason };
  const text = inRequestedForm(value, conversation.instructions);
  return text === undefined
    ? {
        text: asSentence(value, goal),
        reason: `${reason} Nothing asks for the bare value, so it writes a sentence.`,
      }
    : { text, reason };
}
