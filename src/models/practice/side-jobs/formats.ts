import { keyOf } from "../action/topic-routes.ts";
import type { Statement } from "../evidence/statement.ts";

const PAIRS = /\b(?:key|name|subject|topic|fact|label|thing)s?[>}`]?(\s?(?:=|:|\||->)\s?)[<{`]?value/i;

export function labelOf({ subject }: Statement): string {
  return subject.replace(/^(?:the|our|my|a|an) /i, "");
}

/** Facts as JSON or as `key: value` lines if the orders ask for that, and otherwise as they were said. */
export function formatFacts(facts: readonly Statement[], orders: string): string {
  const keyFor = (fact: Statement) => (/snake[ _]?case/i.test(orders) ? keyOf(fact.subject) : labelOf(fact));
  if (/\bJSON\b/i.test(orders)) return JSON.stringify(asJson(facts, orders, keyFor));
  const separator = PAIRS.exec(orders)?.[1] ?? (/\bkey[- /]value\b/i.test(orders) ? ": " : undefined);
  const lines = facts.map((fact) => (separator ? `${keyFor(fact)}${separator}${fact.value}` : fact.sentence));
  return lines.map((line) => (/\bbullet/i.test(orders) ? `- ${line}` : line)).join("\n");
}

function asJson(facts: readonly Statement[], orders: string, keyFor: (fact: Statement) => string): unknown {
  const field = /["'`](key|name|subject|topic)["'`]/.exec(orders)?.[1];
  const isList = /\b(?:list|array) of\b|\bJSON (?:list|array)\b|\[\s*[{"']/i.test(orders);
  if (!isList) return Object.fromEntries(facts.map((fact) => [keyFor(fact), fact.value]));
  const hasFields = field !== undefined || /\bobjects\b/i.test(orders);
  const items = facts.map((fact) =>
    hasFields ? { [field ?? "key"]: keyFor(fact), value: fact.value } : fact.sentence,
  );
  const wrapper = /\{\s*["'](\w+)["']\s*:\s*\[/.exec(orders)?.[1];
  return wrapper ? { [wrapper]: items } : items;
}
