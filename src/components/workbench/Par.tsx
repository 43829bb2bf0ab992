import { usedNoModel } from "../../engine/score.ts";
import type { Result } from "../../storage/progress/attempts.ts";
import { parRows } from "./par-rows.ts";

type Score = Result["score"];

export function Against({ percent }: { percent: number }) {
  if (percent === 0) return <span class="badge">At par</span>;
  return (
    <span class={`badge ${percent < 0 ? "pass" : "warn"}`}>
      {Math.abs(percent)}% {percent < 0 ? "under" : "over"} par
    </span>
  );
}

/** What a solving Submit spent, beside the reference solution's. */
export function Par({ score, par }: { score: Score; par: Score }) {
  if (usedNoModel(score) || usedNoModel(par)) return null;
  const sameTasks =
    score.model === par.model && score.repository === par.repository && score.seed === par.seed;
  return (
    <section class="par" aria-label="Par">
      <h3>Can you beat par?</h3>
      <table>
        <thead>
          <tr>
            <th scope="col">Mean for a task</th>
            <th scope="col">Yours</th>
            <th scope="col">Reference</th>
            <th scope="col">Difference</th>
          </tr>
        </thead>
        <tbody>
          {parRows(score, par).map((row) => (
            <tr key={row.label}>
              <th scope="row">{row.label}</th>
              <td>{row.yours}</td>
              <td>{row.par}</td>
              <td>
                <Against percent={row.percent} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {!sameTasks && (
        <p class="muted">
          A rough guide only: the reference ran on the practice model, the built-in repository and the first
          hidden set.
        </p>
      )}
    </section>
  );
}
