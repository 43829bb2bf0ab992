/** Decide: the first policy that knows this kind of request gives the next intent. */

import { type Intent, noRuleFor, type Policy, telling } from "../intent.ts";
import type { Reading } from "../read/index.ts";
import { statementsIn } from "../text/statements.ts";
import { runErrands } from "./errands/index.ts";
import { lookUp } from "./lookup/index.ts";
import { followScript, intentOf, summariseJob } from "./plan.ts";
import { digest, guessAtDigest } from "./side-jobs/digest.ts";
import { rateHits } from "./side-jobs/hits.ts";
import { judge } from "./side-jobs/judge.ts";
import { keepNotes } from "./side-jobs/notes.ts";

const aside: Policy = (sight) => {
  const saying = sight.canAct && !sight.job ? undefined : sight.script?.aside?.(sight);
  return saying && intentOf(saying, sight);
};

const WITH_A_PLAN = [aside, summariseJob, followScript, lookUp];
const WITHOUT_A_PLAN = [aside, runErrands, keepNotes, rateHits, judge, digest, lookUp, guessAtDigest];

export function decide(sight: Reading): Intent {
  for (const policy of sight.script?.moves ? WITH_A_PLAN : WITHOUT_A_PLAN) {
    const intent = policy(sight);
    if (intent) return intent;
  }
  return smallTalk(sight);
}

const GREETS = /^\W*(?:hi|hello|hey|say (?:hi|hello)|good (?:morning|afternoon|evening))\b/i;
/** An order may hold a word in backticks too. */
const TELLS = /^\W*(?:we|i|our|my|the)\b|\b(?:is|are|was)\b|[:=]/i;

/** What is left when no policy applies. It never pretends to do what it cannot. */
function smallTalk({ passages, script, canAct, order }: Reading): Intent {
  const last = passages.findLast(({ role }) => role === "user");
  // A long message is likely to hold an order that no rule knew, and "Noted." would hide that.
  const isShort = last !== undefined && last.lines.length <= 3 && !last.text.includes("?");
  if (isShort && last.lines.some(({ raw }) => TELLS.test(raw) && statementsIn(raw).length > 0))
    return telling("Noted.", "It was told something and asked nothing.");
  if (GREETS.test(last?.text ?? ""))
    return telling("Hello! What would you like to know?", "It was greeted and asked nothing.");
  if (script && (canAct || !order.trim()))
    return telling("I do not know what the task is.", "The task is not in the messages.", "content");
  return {
    say: "I am the practice model, a simulator, and I see no request here that I can handle. I can look up a value, follow a trail of files, and summarise or extract facts.",
    wants: [],
    why: "The messages hold no question or side job that its rules cover.",
    unplayable: noRuleFor(order),
  };
}
