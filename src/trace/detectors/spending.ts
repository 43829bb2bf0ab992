import { textOf } from "../../models/chat.ts";
import { parameterNames } from "../message-changes.ts";
import type { Run } from "../run.ts";
import { sumParts, tokensByStep } from "../token-breakdown.ts";
import { figure, percent } from "../wording.ts";
import { callOf } from "./evidence.ts";
import type { Detector } from "./finding.ts";

/** Shares of the token budget: one result's size, and a whole run's cost. */
const HUGE_RESULT = 0.25;
const NEARLY_SPENT = 0.8;
/** Shares of all that a run asked for. */
const MOSTLY_ONE = 0.5;
const MOSTLY_OLD = 0.4;

const strained = ({ tokens, budget }: Run) => tokens >= budget.maxTokens * NEARLY_SPENT;

export const hugeResult: Detector = (run) => {
  const { deliveries, budget, steps } = run;
  if (!strained(run)) return undefined;
  for (const delivery of deliveries) {
    const { passed, call } = delivery;
    const tokens = passed?.step.event.sizes.messages[passed.index] ?? 0;
    if (!passed || tokens < budget.maxTokens * HUGE_RESULT) continue;
    const holding = steps.filter(({ event }) =>
      event.request.messages.some((one) => textOf(one) === passed.text),
    );
    if (tokens * holding.length < run.tokens * MOSTLY_ONE) continue;
    const again = holding.length > 1 ? ` in each of ${holding.length} requests` : "";
    const schema = delivery.after?.event.request.tools.find(
      (one) => one.function.name === call?.function.name,
    );
    const listed = schema ? parameterNames(schema).map((name) => `\`${name}\``) : [];
    const limits =
      listed.length > 0 ? ` The model can send only what the schema lists: ${listed.join(", ")}.` : "";
    const message = `The result of ${callOf(delivery)} is ${figure(tokens)} tokens${again}, and the whole budget is ${figure(budget.maxTokens)}.${limits} Give it a way to ask for less.`;
    return { kind: "huge_result", title: "One result ate the budget", at: delivery.at, message };
  }
  return undefined;
};

export const oldResults: Detector = (run) => {
  const rows = tokensByStep(run);
  const total = rows.reduce((sum, row) => sum + row.total, 0);
  const { old } = sumParts(rows);
  if (!strained(run) || old < total * MOSTLY_OLD) return undefined;
  const first = rows.find(({ parts, total }) => parts.old >= total * MOSTLY_OLD);
  if (!first) return undefined;
  const message = `Results that the model had already read were sent again at every step. They came to ${figure(old)} tokens, ${percent(old, total)} of all that this run asked for. Shrink each result once the model has finished with it.`;
  return { kind: "old_results", title: "Old results were sent again", at: first.step.at, message };
};
