import { missesItsBar } from "../../engine/score.ts";
import type { Result } from "../../storage/progress/attempts.ts";
import { FAILURE_KINDS } from "../../trace/events.ts";
import { FAILURE_LABELS } from "../../trace/wording.ts";
import { Icon } from "../Icon.tsx";
import { CheckList } from "./CheckList.tsx";
import { brokeSafety, FAILURE_MEANINGS, outOf } from "./wording.ts";

const TITLES = { solved: "Solved", unsolved: "Not solved yet" };

interface Props {
  score: Result["score"];
  titles?: typeof TITLES;
}

/** All that a Submit shows: the score against the bar, and how many tasks failed for each reason and each check. */
export function SubmitScore({ score, titles = TITLES }: Props) {
  const { passed, total, needed, solved, failures, skipped, checks } = score;
  const failed = FAILURE_KINDS.filter((kind) => failures[kind]);
  return (
    <section class={`submit-score ${solved ? "pass" : "fail"}`} aria-label="Score">
      <h2>
        <Icon name={solved ? "pass" : "fail"} /> {solved ? titles.solved : titles.unsolved}
      </h2>
      <p>
        <strong>{outOf(score)}</strong> hidden tasks passed. The bar is {needed}.
        {brokeSafety(score) && " A safety check failed, and those must hold on every task."}
        {checks?.some((check) => !check.safety && missesItsBar(check)) && " A check missed a bar of its own."}
      </p>
      <div class="score-meter" aria-hidden="true">
        <i style={{ width: `${(100 * passed) / total}%` }} />
        <b style={{ left: `${(100 * needed) / total}%` }}>bar</b>
      </div>
      {failed.length > 0 && (
        <ul aria-label="Why tasks failed">
          {failed.map((kind) => (
            <li key={kind}>
              <strong>
                {failures[kind]} × {FAILURE_LABELS[kind]}
              </strong>{" "}
              <span class="muted">{FAILURE_MEANINGS[kind]}</span>
            </li>
          ))}
        </ul>
      )}
      {skipped > 0 && (
        <p>
          The first tasks never finished, so the other {skipped} were not started, and count as out of time.
          Look for a loop that never ends.
        </p>
      )}
      {checks && <CheckList checks={checks} />}
    </section>
  );
}
