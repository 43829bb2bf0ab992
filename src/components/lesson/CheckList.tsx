import type { Check } from "../../workers/cells/cell.ts";
import { Sentence } from "../trace/Marked.tsx";

const MARKS = { passed: ["✓", "Passed"], failed: ["✗", "Failed"], waiting: ["○", "Not checked yet"] };

export function CheckList({ checks }: { checks: Check[] }) {
  return (
    <ul class="cell-checks lesson-prose" aria-label="Checks">
      {checks.map(({ label, state, message }) => (
        <li key={label} class={state}>
          <span role="img" aria-label={MARKS[state][1]}>
            {MARKS[state][0]}
          </span>
          <div>
            <Sentence text={label} />
            {message && (
              <p class="notice fail">
                <Sentence text={message} />
              </p>
            )}
          </div>
        </li>
      ))}
    </ul>
  );
}
