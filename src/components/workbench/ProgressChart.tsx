import type { Attempt } from "../../storage/progress/attempts.ts";
import { verdictOf } from "./wording.ts";

const COLUMNS = 30;

/** The share of tasks passed by the latest attempts, oldest on the left. `attempts` is newest first. */
export function ProgressChart({ attempts, bar }: { attempts: Attempt[]; bar: number }) {
  const shown = attempts.slice(0, COLUMNS).reverse();
  const percents = shown.map(({ score }) => Math.round((100 * score.passed) / (score.total || 1)));
  return (
    <figure class="progress-chart">
      <div role="img" aria-label={`Tasks passed by each attempt, oldest first: ${percents.join("%, ")}%`}>
        {shown.map(({ id, score }, index) => (
          <i
            key={id}
            class={score.hidden ? "submit" : "run"}
            style={{ height: `${percents[index]}%` }}
            title={verdictOf(score)}
          />
        ))}
        <b style={{ bottom: `${100 * bar}%` }}>bar {Math.round(100 * bar)}%</b>
      </div>
      <figcaption>
        <span>Tasks passed, oldest attempt first</span>
        <i class="run" /> Run <i class="submit" /> Submit
      </figcaption>
    </figure>
  );
}
