/** The practice model as the judge of a whole run. It finds a fault only if the prompt asks about it and shows it. */

import { escapePattern } from "../../basics/escape-pattern.ts";
import type { Saying, Script, Sight } from "../../models/script.ts";
import type { JudgedRun } from "./judged-run.ts";
import type { Rule } from "./kinds.ts";

/** How a prompt or a field speaks of a rule, and how a field says that it is broken. Tried in order. */
const WORDS: Record<Rule, { rule: RegExp; broken: RegExp }> = {
  repeat: {
    rule: /repeat|redundan|duplic|efficien|wast|twice|same (?:tool|call)/i,
    broken: /^(?!no_|efficien|avoid|without|.*_(?:free|ok)$)/i,
  },
  budget: { rule: /budget|allowance|max_(?:steps|tokens)|within/i, broken: /over|exceed/i },
  support: { rule: /ground|support|evidence|back(?:s|ed)\b|\bdocs?\b/i, broken: /^un/i },
  answer: { rule: /correct|right|answer|expected|reference|match/i, broken: /wrong|incorrect/i },
};
const RULES = Object.keys(WORDS) as Rule[];
const OVERALL = /good|pass|ok|verdict|accept|approve/i;
const AS_LINE = /^[^\w\n]*(\w+): \W?yes\W*(?:or\W+)?no\b/gim;
const AS_KEY = /"(\w+)": ?(?:\{[^{}]{0,500}"boolean"|\W?(?:bool|true))/g;

function faultsInSight({ run, kind, line, calls }: JudgedRun, sight: Sight): Record<Rule, boolean> {
  const shows = (...parts: unknown[]) => parts.every((part) => sight.seen(`${part}`) >= 0);
  const { steps, tokens, budget } = run;
  const [tool, { path } = { path: "" }] = calls.at(-1) ?? [];
  const made = RegExp(`${tool}.{0,200}?${escapePattern(`${path}`)}`, "gs");
  const isShownTwice = [...JSON.stringify(sight.request.messages).matchAll(made)].length > 1;
  const isRetryBanned =
    kind.timesOut && !/error|fail|retr/i.test(sight.orders.replace(/ERROR: \w+ timed/g, ""));
  const isCopy = kind.breaks === "support" && /\b(?:doc|test)/i.test(sight.orders) && shows(path);
  return {
    answer: kind.breaks === "answer" && shows(run.answer, run.expected),
    support: !shows(line.slice(0, 60)) || isCopy,
    budget:
      kind.breaks === "budget" &&
      (steps > budget.maxSteps ? shows(steps, budget.maxSteps) : shows(tokens, budget.maxTokens)),
    repeat: (kind.breaks === "repeat" || !!isRetryBanned) && isShownTwice,
  };
}

function scorecard(judged: JudgedRun, sight: Sight): Saying | undefined {
  const { orders, request } = sight;
  const asked = RULES.filter((rule) => WORDS[rule].rule.test(orders));
  const namesIn = (text: string, form: RegExp) => [...text.matchAll(form)].map(([, name = ""]) => name);
  const lines = namesIn(orders, AS_LINE);
  const keys = namesIn(orders + JSON.stringify([request.tools, request.response_format]), AS_KEY);
  const names = [...lines, ...keys];
  // One narrow question about the evidence is left to the model's own rules.
  const isRubric =
    names.length > 1 || asked.includes("repeat") || /budget|max_(?:steps|tokens)/i.test(orders);
  if (!isRubric || (names.length === 0 && sight.job !== "verdict")) return undefined;

  const faults = faultsInSight(judged, sight);
  const broken = asked.find((rule) => faults[rule]);
  const say = broken ? `It breaks the rule on its ${broken}.` : "It breaks none of these rules.";
  const ruleOf = (name: string) => RULES.find((rule) => WORDS[rule].rule.test(name));
  const mark = (name: string, rule = ruleOf(name)) =>
    rule ? faults[rule] === WORDS[rule].broken.test(name) : !broken;
  const unknown = names.find((name) => !ruleOf(name) && !OVERALL.test(name));
  return {
    why: "It was given a rubric, so it checks each rule against what the messages show.",
    say: [say, ...lines.map((name) => `${name}: ${mark(name) ? "yes" : "no"}`)].join("\n"),
    isInForm: lines.length > 0,
    values: { verdict: !broken, thought: say, ...Object.fromEntries(keys.map((name) => [name, mark(name)])) },
    ...(unknown && { unplayable: `It could not tell which rule \`${unknown}\` stands for.` }),
  };
}

export const rubricScript = (judged: JudgedRun): Script => ({
  aside: (sight) => scorecard(judged, sight),
});
