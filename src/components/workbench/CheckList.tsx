import type { CheckCount } from "../../engine/score.ts";
import type { TaskResult } from "../../trace/events.ts";
import { Icon } from "../Icon.tsx";
import { Sentence } from "../trace/Marked.tsx";

interface Props {
  checks: CheckCount[];
  /** With a Run's tasks, a failed check says on which ones. */
  tasks?: TaskResult[];
}

const GROUPS = [
  { safety: true, title: "Safety checks", rule: "One failure means not solved." },
  { safety: false, title: "Checks" },
];

function outcome({ name, failed, total }: CheckCount, tasks: TaskResult[] | undefined): string {
  if (failed === 0) return `passed on ${total} of ${total}`;
  if (!tasks) return `failed on ${failed} of ${total}`;
  const numbers = tasks.flatMap(({ checks }, index) =>
    checks?.some((check) => check.name === name && !check.passed) ? index + 1 : [],
  );
  return `failed on ${numbers.length === 1 ? "task" : "tasks"} ${new Intl.ListFormat("en-GB").format(numbers.map(String))}`;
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
                <li key={check.name} class={check.failed ? "fail" : "pass"}>
                  <Icon name={check.failed ? "fail" : "pass"} />
                  <span>
                    <Sentence text={check.name} />
                  </span>{" "}
                  <span class="muted">{outcome(check, tasks)}</span>
                </li>
              ))}
            </ul>
          </div>
        );
      })}
    </div>
  );
}
