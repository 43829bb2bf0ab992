import type { Mark } from "../course/progress.ts";
import { Icon } from "../Icon.tsx";

export function StepMark({ mark }: { mark: Mark | undefined }) {
  const tone = mark?.done ? "pass" : mark ? "warn" : "";
  return (
    <span class={`step-mark ${tone}`} role="img" aria-label={mark?.label ?? "Not started"}>
      <Icon name={mark?.done ? "pass" : mark ? "begun" : "untried"} />
    </span>
  );
}
