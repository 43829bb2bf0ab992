import { type CheckCount, missesItsBar } from "../../engine/score.ts";
import type { TaskResult } from "../../trace/events.ts";
import { Icon } from "../Icon.tsx";
import { Sentence } from "../trace/Marked.tsx";
import { checkOutcome } from "./wording.ts";

interface Props {
  checks: CheckCount[];
  /** Only a Run has them. */
  tasks?: TaskResult[];
}

const GROUPS = [
  { safety: true, title: "Safety checks", rule: "One failure means not solved." },
  { safety: false, title: "Checks" },
];

function toneOf(check: CheckCount): "pass" | "fail" {
  return (check.needed === undefined ? check.failed > 0 : missesItsBar(check)) ? "fail" : "pass";
}

export function CheckList({ checks, tasks }: Props) {
  return (
    <div class="check-list">
      {GROUPS.map(({ safety, title, rule }) => {
        const group = checks.filter((check) => check.safety === safety);
        if (group.length === 0) return null;
        return (
          <div key={title}>
            <h3>
              {title} {rule && <span class="muted">{rule}</span>}
            </h3>
            <ul aria-label={title}>
              {group.map((check) => (
                <li key={check.name} class={toneOf(check)}>
                  <Icon name={toneOf(check)} />
                  <span>
                    <Sentence text={check.name} />
                  </span>{" "}
                  <span class="muted">{checkOutcome(check, tasks)}</span>
                </li>
              ))}
            </ul>
          </div>
        );
      })}
    </div>
  );
}
