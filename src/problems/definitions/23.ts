import { seeded } from "../../basics/seeded.ts";
import type { Problem } from "../../engine/task.ts";
import { compactionsOf, holdsRule } from "../../trace/compactions.ts";
import type { Detector } from "../../trace/detectors/finding.ts";
import { resultLost, stoppedEarly } from "../../trace/detectors/loop.ts";
import { sideSteps } from "../../trace/detectors/spending.ts";
import { drawTalk, type Plan, TURNS } from "../long-talk/talk.ts";
import { RULE_KEPT, talkTask } from "../long-talk/talk-task.ts";
import { reasonFor } from "../support/writes.ts";

/** Finds the compaction after which the broken rule was no longer in the requests. */
const ruleLost: Detector = (run) => {
  const reason = reasonFor(run, RULE_KEPT) ?? "";
  const rule = run.standingRules?.find(({ text }) => reason.includes(text));
  const order = /`(.+?)`/.exec(reason)?.[1] ?? "\0";
  const breach = run.deliveries.find(({ event }) => event.effects?.some((effect) => effect.includes(order)));
  if (!rule || !breach?.after || holdsRule(breach.after.event.request.messages, rule)) return undefined;
  const loss = compactionsOf(run).findLast(
    ({ step, before }) => step.at < breach.at && holdsRule(before.event.request.messages, rule),
  );
  if (!loss) return undefined;
  const { step, helpers, added, dropped } = loss;
  const found = (kind: string, title: string, advice: string) => ({
    kind,
    title,
    at: step.at,
    message: `The rule that gives ${rule.value} is not in the request of step ${step.number}, and the model broke it in step ${breach.after?.number}. ${advice}`,
  });
  if (helpers.some(({ event }) => holdsRule(event.request.messages, rule)))
    return found(
      "summary_lost_rule",
      "The summariser was shown the rule, and it was lost",
      "Tell the summariser to keep standing rules word for word, give it room, and send on all that it writes.",
    );
  if (helpers.length > 0 && !dropped.some(({ text }) => text.includes(rule.text)))
    return found(
      "summary_not_carried",
      "The new summary was made without the old one",
      "By then only the earlier summary held it, and the summariser was not shown that. Each summary must be made from the one before.",
    );
  const [first] = run.standingRules ?? [];
  if (first && first !== rule && holdsRule(breach.after.event.request.messages, first))
    return found(
      "stale_rule",
      "The old rule was kept, and its change was dropped",
      `The model still saw the rule that gave ${first.value}. A rule can come in any message, and so can its change.`,
    );
  return added.length > 0
    ? found(
        "summary_without_rule",
        "The summary left out the rule",
        "What took the messages’ place does not hold it. A summary must keep what still binds, not only what was done.",
      )
    : found(
        "rule_slid_out",
        "The rule was dropped with the old messages",
        "Nothing took their place. A message’s age does not say whether it still matters.",
      );
};

const VISIBLE: Plan[] = [
  ["cap", 0, 18],
  ["reference", 2, 6],
];

const HIDDEN: Plan[] = [
  ["cap", 0, 3],
  ["cap", 8, 20],
  ["reference", 0, 4],
  ["reference", 1, 19],
  ["reference", 9, 12],
  ["fee", 0, 20],
  ["fee", 1, 4],
  ["fee", 7, 19],
];

const problem: Problem = {
  id: "23",
  usesRepository: false,
  budget: { maxSteps: 150, maxTokens: 300_000, maxSeconds: 60, maxContext: 2_500 },
  visibleCount: VISIBLE.length,
  hiddenCount: HIDDEN.length,
  bar: 0.875,
  figures: { turns: TURNS },
  detectors: [ruleLost, resultLost, stoppedEarly, sideSteps],
  drawTasks: ({ seed, hidden }) =>
    (hidden ? HIDDEN : VISIBLE).map((plan, index) =>
      talkTask(drawTalk(seeded(problem.id, seed, hidden, index), plan, hidden), problem.budget),
    ),
};

export default problem;
