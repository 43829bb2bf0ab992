import type { Check } from "../../workers/cells/cell.ts";
import { Sentence } from "../trace/Marked.tsx";

const MARKS = { passed: ["✓", "Passed"], failed: ["✗", "Failed"], waiting: ["○", "Not checked yet"] };

/** `stale` checks stay in sight, since the reader edits by their message. */
export function CheckList({ checks, stale }: { checks: Check[]; stale: boolean }) {
  return (
    <div class="cell-checks lesson-prose" data-stale={stale || undefined}>
      {stale && <p class="cell-caption">Checks from before your edit</p>}
      <ul aria-label="Checks">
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
    </div>
  );
}
