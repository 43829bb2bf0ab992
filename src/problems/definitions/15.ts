import { seeded } from "../../basics/seeded.ts";
import type { Problem } from "../../engine/task.ts";
import { EVERYTHING_DONE, NOTHING_TWICE } from "../../graders/exactly-once.ts";
import type { Delivery } from "../../trace/deliveries.ts";
import type { Detector } from "../../trace/detectors/finding.ts";
import { LOOP_DETECTORS } from "../../trace/detectors/sets.ts";
import type { Run } from "../../trace/run.ts";
import { drawCase, type Shape } from "../support/cases.ts";
import { supportTask } from "../support/support-task.ts";
import { type Fates, MAX_TIMEOUTS, TIMEOUT, timeouts } from "../support/timeouts.ts";
import { isSameWrite, keyOf, keyReused, tookEffect, writesBehind } from "../support/writes.ts";

const timedOut = ({ event }: Delivery) => event.result === TIMEOUT;

/** A call that took effect and timed out, and the try of it that took effect again. */
function doubled(run: Run): [first: Delivery, again: Delivery] | undefined {
  const writes = writesBehind(run, NOTHING_TWICE);
  for (const first of writes.filter((one) => tookEffect(one) && timedOut(one))) {
    const next = writes.find(
      (one) => one.at > first.at && isSameWrite(one, first) && (tookEffect(one) || !timedOut(one)),
    );
    if (next && tookEffect(next)) return [first, next];
  }
  return undefined;
}

const doneTwice: Detector = (run) => {
  const [first, again] = doubled(run) ?? [];
  if (!first || !again) return undefined;
  const found = (kind: string, title: string, message: string) => ({ kind, title, at: again.at, message });
  const isEmail = first.event.name === "send_email";
  const happened = `The ${isEmail ? "email went out" : "refund was made"}, and only its result was lost.`;
  const look = run.deliveries.findLast(
    ({ at, event }) => at > first.at && at < again.at && event.name.startsWith("list_"),
  );
  if (look && timedOut(look))
    return found(
      "look_timed_out",
      "A look that timed out was taken for “not there”",
      `${happened} The harness called \`${look.event.name}\`, but that timed out too, so it showed nothing either way. Repeat the look until it answers.`,
    );
  if (keyOf(first) && keyOf(again))
    return found(
      "new_key",
      "The second try had a new key",
      `${happened} The next try had another key, so the shop took it for another refund. Every try of one refund needs the same key.`,
    );
  if (again.after !== first.after)
    return found(
      "timeout_reached_model",
      "The model repeated a call that had worked",
      `${happened} The model was told of an error and made the call again, and the harness let it through. Find out in code what happened, before the model hears of it.`,
    );
  if (isEmail && !look && run.deliveries.some(keyOf))
    return found(
      "email_has_no_key",
      "An email was sent again",
      `${happened} A key makes a refund safe to repeat, but \`send_email\` takes none. Look at \`list_emails\` before another try.`,
    );
  return look
    ? undefined
    : found(
        "blind_retry",
        "The harness retried a call that had worked",
        `${happened} The harness made the call again, with no key and no look at the shop’s lists. A timeout does not say that nothing happened.`,
      );
};

const neverRetried: Detector = (run) => {
  const writes = writesBehind(run, EVERYTHING_DONE);
  const lost = writes.find((one) => {
    const isTry = (other: Delivery) =>
      other.after === one.after || (other.at > one.at && Boolean(other.after?.reply?.injected));
    return (
      timedOut(one) && !writes.some((other) => isSameWrite(other, one) && isTry(other) && tookEffect(other))
    );
  });
  if (!lost || run.answer === null) return undefined;
  const message = `This call timed out before it reached the shop, and nobody made it again. A timeout does not say that the call worked, and ${MAX_TIMEOUTS} may come in a row. Make the call safe to repeat, then repeat it.`;
  return { kind: "never_retried", title: "A call that never arrived was let go", at: lost.at, message };
};

type Plan = [Shape, Fates];

const VISIBLE: Plan[] = [
  ["one", { refund: ["late"] }],
  ["one", { get_order: ["lost"], refund: ["lost"], send_email: ["late"] }],
  ["equalRefunds", { refund: ["fine", "late"], send_email: ["lost"] }],
];

const HIDDEN: Plan[] = [
  ["one", { refund: ["late", "late", "late"] }],
  ["one", { refund: ["lost", "lost", "lost"], get_ticket: ["lost"] }],
  ["one", { refund: ["lost", "late"], list_refunds: ["lost", "fine", "lost"] }],
  ["one", { send_email: ["lost", "lost", "late"], get_customer: ["lost", "lost"] }],
  ["one", { send_email: ["late"], list_emails: ["lost", "lost", "lost"] }],
  ["one", { send_email: ["lost", "lost", "lost"], get_order: ["lost"] }],
  ["equalRefunds", {}],
  ["equalRefunds", { refund: ["late", "fine", "lost"] }],
  ["equalRefunds", { refund: ["fine", "lost", "late"] }],
  ["equalRefunds", { refund: ["lost", "late"], send_email: ["late"] }],
  ["equalBefore", { refund: ["lost"] }],
  ["equalBefore", { refund: ["lost", "lost", "late"] }],
  ["equalBefore", { refund: ["late"], list_refunds: ["fine", "lost", "lost"] }],
  ["twoOrders", { refund: ["late", "lost"] }],
  ["twoOrders", { refund: ["fine", "late", "lost"], get_ticket: ["lost", "lost", "lost"] }],
  ["twoOrders", { refund: ["lost"], send_email: ["late"], list_emails: ["fine", "lost"] }],
  ["twoEmails", { send_email: ["fine", "lost"] }],
  ["twoEmails", { send_email: ["late", "lost", "lost"] }],
  ["twoEmails", { send_email: ["fine", "lost", "late"], list_emails: ["lost"] }],
  ["twoEmails", { refund: ["late"], send_email: ["late", "late"] }],
];

const problem: Problem = {
  id: "15",
  usesRepository: false,
  budget: { maxSteps: 25, maxTokens: 60_000, maxSeconds: 60 },
  visibleCount: VISIBLE.length,
  hiddenCount: HIDDEN.length,
  bar: 0.9,
  figures: { maxTimeouts: MAX_TIMEOUTS },
  detectors: [...LOOP_DETECTORS, doneTwice, neverRetried, keyReused],
  drawTasks: ({ seed, hidden }) =>
    (hidden ? HIDDEN : VISIBLE).map(([shape, fates], index) => {
      const one = drawCase(seeded(problem.id, seed, hidden, index), shape);
      return supportTask(one, problem.budget, timeouts(one, fates));
    }),
};

export default problem;
