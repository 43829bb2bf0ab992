import type { TaskResult } from "../../trace/events.ts";
import { outcomeOf } from "../../trace/outcome.ts";
import { Icon } from "../Icon.tsx";

export const OUTCOME_ICONS = { pass: "pass", fail: "fail", warn: "untried" } as const;

export function Outcome({ task }: { task: TaskResult }) {
  const { tone, label } = outcomeOf(task);
  return (
    <span class={`badge trace-outcome ${tone}`}>
      <Icon name={OUTCOME_ICONS[tone]} />
      {label}
    </span>
  );
}
