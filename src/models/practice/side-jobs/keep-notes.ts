import { takes, toolFor, toolsOf } from "../action/abilities.ts";
import { callOf } from "../action/arguments.ts";
import { keyOf } from "../action/topic-routes.ts";
import { stillStanding } from "../evidence/statement.ts";
import { findGoal } from "../goal.ts";
import type { Rule } from "../move.ts";
import { factsIn } from "./facts.ts";
import { labelOf } from "./formats.ts";

/** Given notes and a tool that saves, it saves each fact that still stands. */
export const keepNotes: Rule = (conversation) => {
  const { passages, request } = conversation;
  const saver = toolFor(toolsOf(request.tools), "save");
  const notes = saver && passages.findLast(({ role }) => role === "user");
  if (!saver || !notes) return undefined;
  const facts = stillStanding(factsIn(notes.lines));
  const goal = findGoal(conversation);
  const endsWithQuestion =
    goal?.askedAt === notes.index &&
    (notes.text.trim().endsWith(goal.question) || /^\W*question/i.test(goal.question));
  const isRecalled = goal && facts.some(({ stems }) => goal.stems.every((stem) => stems.includes(stem)));
  if (facts.length === 0 || (endsWithQuestion && (isRecalled || facts.length < 3))) return undefined;
  if (passages.some(({ call, index }) => call?.name === saver.name && index > notes.index)) {
    return { text: "I have saved what matters.", reason: "Its calls to save the facts have been answered." };
  }
  const isKeyed = takes(saver, "subject") && saver.parameters.length > 1;
  const calls = facts.map((fact) =>
    callOf(
      saver,
      isKeyed
        ? { subject: keyOf(fact.subject), content: fact.value }
        : { content: `${labelOf(fact)}: ${fact.value}` },
    ),
  );
  return {
    calls,
    reason: `It saves each lasting fact with \`${saver.name}\`, and leaves out chatter and replaced values.`,
  };
};
