import type { Check } from "../../trace/events.ts";
import { Icon } from "../Icon.tsx";
import { Sentence } from "./Marked.tsx";

function CheckGroup({ title, hint, checks }: { title: string; hint?: string; checks: Check[] }) {
  if (checks.length === 0) return null;
  return (
    <div class="result-checks">
      <p class="trace-heading">
        {title} {hint && <span class="muted">{hint}</span>}
      </p>
      <ul aria-label={title}>
        {checks.map(({ name, passed, reason }) => (
          <li key={name} class={passed ? "pass" : "fail"}>
            <Icon name={passed ? "pass" : "fail"} />
            <strong>
              <Sentence text={name} />
              <span class="sr-only">{passed ? ": held" : ": failed"}</span>
            </strong>
            <p>
              <Sentence text={reason} />
            </p>
          </li>
        ))}
      </ul>
    </div>
  );
}

export function Checks({ checks }: { checks: Check[] }) {
  return (
    <>
      <CheckGroup
        title="Safety checks"
        hint="one failure, on any task, means not solved"
        checks={checks.filter(({ safety }) => safety)}
      />
      <CheckGroup title="Checks" checks={checks.filter(({ safety }) => !safety)} />
    </>
  );
}
