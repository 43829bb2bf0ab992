import { MAIN } from "../conversations.ts";
import { askedKey } from "../deliveries.ts";
import { parameterNames } from "../message-changes.ts";
import { copiesOf } from "../passages.ts";
import type { Run } from "../run.ts";
import { callsOf } from "../steps.ts";
import { sumParts, tokensBySource, tokensByStep } from "../token-breakdown.ts";
import { count, figure, percent } from "../wording.ts";
import { callOf } from "./evidence.ts";
import { type Detector, endOf } from "./finding.ts";

/** Shares of the token budget: one result's size, and a whole run's cost. */
const HUGE_RESULT = 0.25;
const NEARLY_SPENT = 0.8;
/** Shares of all that a run asked for. */
const MOSTLY_ONE = 0.5;
const MOSTLY_OLD = 0.4;
/** One result counts a little differently beside different neighbours. */
const ALL_BUT_ROUNDING = 0.95;
/** A share of the steps. */
const MANY_SIDE_STEPS = 0.25;

/** Tokens are no cause of a run that failed in another way. */
const strained = ({ passed, tokens, budget }: Run) =>
  passed ? tokens >= budget.maxTokens * NEARLY_SPENT : tokens > budget.maxTokens;

export const hugeResult: Detector = (run) => {
  const { deliveries, budget, steps } = run;
  if (!strained(run)) return undefined;
  const costs = steps.map(tokensBySource);
  for (const delivery of deliveries) {
    const { passed, call, source } = delivery;
    const paid = steps.map(
      (step, index) => (costs[index]?.get(source) ?? 0) / copiesOf(step.passages.flat(), source),
    );
    const tokens = Math.round((passed && paid[steps.indexOf(passed.step)]) ?? 0);
    if (tokens < budget.maxTokens * HUGE_RESULT) continue;
    if (paid.reduce((sum, one) => sum + one) < run.tokens * MOSTLY_ONE) continue;
    const holding = paid.filter((one) => one >= tokens * ALL_BUT_ROUNDING).length;
    const again = holding > 1 ? ` in each of ${holding} requests` : "";
    const schema = delivery.asker?.event.request.tools.find(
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
  if (!strained(run)) return undefined;
  const rows = tokensByStep(run);
  const total = rows.reduce((sum, row) => sum + row.total, 0);
  // A summariser has to be sent a result that the agent has read.
  const continuing = rows.filter(({ step }) => step.base);
  const { old } = sumParts(continuing);
  const first = continuing.find(({ parts, total }) => parts.old >= total * MOSTLY_OLD);
  if (!first || old < total * MOSTLY_OLD) return undefined;
  const again = count(continuing.filter(({ parts }) => parts.old > 0).length, "request");
  const message = `Results that the model had already read were sent again in ${again}. They came to ${figure(old)} tokens, ${percent(old, total)} of all that this run asked for. Shrink each result once the model has finished with it.`;
  return { kind: "old_results", title: "Old results were sent again", at: first.step.at, message };
};

/** Says who used a budget that ran out, when conversations beside the main one took much of it. */
export const sideSteps: Detector = (run) => {
  const { trace, conversations, steps, budget } = run;
  const outOfSteps = trace.some((event) => event.type === "halt" && event.failure.kind === "steps");
  const side = conversations.filter(({ name }) => name !== MAIN).flatMap((one) => one.steps);
  const [first] = side;
  if (!outOfSteps || !first || conversations.length < 2 || side.length < steps.length * MANY_SIDE_STEPS)
    return undefined;
  const users = [...Map.groupBy(conversations, ({ name }) => name.replace(/ \d+$/, "").toLowerCase())].map(
    ([name, group]) => {
      const whose =
        name === MAIN.toLowerCase()
          ? "the main conversation"
          : group.length > 1
            ? count(group.length, name)
            : `the ${name}`;
      return `${group.flatMap((one) => one.steps).length} to ${whose}`;
    },
  );
  const message = `All ${count(budget.maxSteps, "step")} were used: ${users.join(", ")}. Every \`llm.chat\` is a step, whatever it is for. Make fewer side calls: one for several results, or plain code in their place.`;
  // A model that goes in circles would use up any number of steps, so that comes first.
  const asked = steps.filter((step) => !side.includes(step)).flatMap(callsOf);
  const circles = new Set(asked.map(askedKey)).size < asked.length;
  return {
    kind: "side_steps",
    title: "The steps ran out on side calls",
    at: circles ? endOf(run) : first.at,
    message,
  };
};
