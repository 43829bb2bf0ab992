import type { Shortfalls } from "../../repo/packed.ts";
import { address } from "../address.ts";
import { Icon } from "../Icon.tsx";

export interface NamedProblem {
  id: string;
  title: string;
}

interface Props {
  problems: NamedProblem[];
  shortfalls: Shortfalls | undefined;
  /** What a problem runs on when it cannot run on the learner's own. */
  builtIn: string;
}

export function ProblemFit({ problems, shortfalls = {}, builtIn }: Props) {
  if (problems.some(({ id }) => !(id in shortfalls)))
    return <p class="muted">Checking which problems can run on it…</p>;
  return (
    <div>
      <ul class="repository-fit" aria-label="Which problems can run on it">
        {problems.map(({ id, title }) => (
          <li key={id} class={shortfalls[id] ? "" : "runs"}>
            <Icon name={shortfalls[id] ? "untried" : "pass"} />
            <a href={address(`problems/${id}/`)}>
              {id} {title}
            </a>
            <span class="muted">
              {shortfalls[id] ? `Uses ${builtIn}. ${shortfalls[id]}` : "Runs on yours."}
            </span>
          </li>
        ))}
      </ul>
      <p class="muted">The other problems ask about no repository.</p>
    </div>
  );
}
