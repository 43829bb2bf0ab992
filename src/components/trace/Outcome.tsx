import type { TaskResult } from "../../trace/events.ts";
import { FAILURE_LABELS } from "../../trace/wording.ts";
import { Icon } from "../Icon.tsx";

export function Outcome({ task: { failure } }: { task: TaskResult }) {
  return (
    <span class={`badge trace-outcome ${failure ? "fail" : "pass"}`}>
      <Icon name={failure ? "fail" : "pass"} />
      {failure ? FAILURE_LABELS[failure.kind] : "Passed"}
    </span>
  );
}
