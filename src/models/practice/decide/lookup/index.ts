/** Lookups: find the goal, weigh the evidence, and either answer or act. */

import { firstUntried, type Intent, type Policy } from "../../intent.ts";
import type { Reading } from "../../read/index.ts";
import { callOf } from "../../shapes/call.ts";
import { slotFor } from "../../shapes/fields.ts";
import { takes, toolsFor } from "../../shapes/tools.ts";
import { listedAs } from "../../text/places.ts";
import { FOR_NOTHING } from "../../text/remarks.ts";
import { type Belief, believe, believeSorted } from "./belief.ts";
import { findGoal, type Goal, kindOf } from "./goal.ts";
import { findPointers, pointerIn } from "./pointers.ts";
import { linesAbout } from "./relevant.ts";
import { keyFor, nextStep, searchTerm } from "./routes.ts";

export const lookUp: Policy = (sight) => {
  const goal = findGoal(sight);
  if (!goal) return undefined;
  const picks = !sight.canAct && sight.forms.some((form) => slotFor(form, "index"));
  const belief = picks ? believeSorted(sight, goal) : believe(sight, goal);
  if (belief) return answer(belief, goal, sight);
  const { tools, forms, passages } = sight;
  const notes = linesAbout(goal, sight);
  const wantsNoLead =
    !goal.trail && FOR_NOTHING.test(sight.orders) && !forms.some((form) => slotFor(form, "next", "path"));
  const [next] = wantsNoLead ? [] : findPointers(sight, goal);
  // A helper that is asked for the next file reports it, and does not go there.
  const handsBack =
    goal.trail &&
    passages.some(({ isResult, file }) => isResult && file !== next) &&
    forms.some((form) => slotFor(form, "next") && !slotFor(form, "tool"));
  const step = handsBack && next ? undefined : nextStep(sight, goal, notes);
  if (step && "calls" in step) {
    const [tidier] = goal.trail && notes ? [...toolsFor(tools, "tidy"), ...toolsFor(tools, "save")] : [];
    const path = passages.findLast(({ file }) => file)?.file;
    const tidy = tidier && callOf(tidier, { notes, content: notes, subject: "progress", path });
    if (tidy && !sight.hasTried(tidy)) step.calls.push(tidy);
    return { ...step, values: { notes } };
  }
  const why = `Nothing in the messages answers the question, and ${tools.length ? "no tool on offer has a way left to find out" : "it has no tools"}.`;
  const stuck = { say: "I don't know.", values: { done: false, verdict: false }, isEmpty: true, why };
  if (sight.canAct && !handsBack) return { ...stuck, wants: ["content"] };
  // The harness does the acting, so the model tells it how to go on.
  const isPointed = next !== undefined && next !== goal.path;
  const key = goal.name ? searchTerm(goal) : (keyFor(goal, sight) ?? goal.topic);
  const lead = sight.lines.findLast(pointerIn);
  const values = {
    ...stuck.values,
    next,
    quote: lead?.text,
    index: listedAs(lead?.raw ?? (goal.name ? "" : key)),
    path: next ?? goal.path,
    subject: key.replace(/^\d+[.)] /, ""),
    scope: goal.scope,
    task: `Use the tools to find out: ${goal.question}`,
    about: goal.trail ? "next pointer continue" : kindOf(goal),
    needs: goal.name ? ["search contents regex", "read range lines"] : [kindOf(goal)],
    notes,
  };
  return {
    ...stuck,
    ...(isPointed && { say: `Next file: ${next}`, isEmpty: false }),
    values,
    wants:
      goal.trail || isPointed
        ? ["index", "next", "task", "path", "quote", "content"]
        : ["index", "choice", "tool", "subject", "scope", "task", "path", "content"],
  };
};

function answer({ value, why, values, unplayable }: Belief, goal: Goal, sight: Reading): Intent {
  const { name, topic, question } = goal;
  const cited = { ...values, path: values.path ?? goal.path, subject: name, scope: goal.scope };
  const checks = toolsFor(sight.tools, "check").map((tool) =>
    callOf(tool, takes(tool, "subject") ? cited : { ...cited, subject: undefined }),
  );
  const check = firstUntried(sight, checks, `${why} It has that checked before it answers.`);
  if (check) return check;
  const [, whose, thing] = /\b(?:what|who|where|when)(?: is|'s) (my|our|the) ([^?]+)\?/i.exec(question) ?? [];
  const plain = whose
    ? `${whose.toLowerCase() === "the" ? "The" : "Your"} ${thing} is ${value}.`
    : `The answer about "${topic}" is \`${value}\`.`;
  const say = name ? `The value of \`${name}\` is \`${value}\`.` : plain;
  const isAskedToQuote =
    !sight.canAct && sight.forms.some((form) => form.name === "plain" && slotFor(form, "quote"));
  const isAskedBare =
    sight.forms.some((form) => slotFor(form, "content")) || toolsFor(sight.tools, "finish").length;
  return {
    say,
    values: { ...cited, notes: say, about: "answer value found final" },
    wants: ["index", ...(isAskedToQuote ? (["quote"] as const) : []), "content"],
    unplayable,
    why: isAskedBare ? why : `${why} Nothing asks for the bare value, so it writes a sentence.`,
  };
}
