import type { BenchScore } from "../../bench/run/formats.ts";
import { costText, percent } from "../../bench/score-text.ts";
import { modelText } from "../../models/chat.ts";
import { timeOf } from "../time-text.ts";
import { latencyText } from "./wording.ts";

const COLUMNS = ["Accuracy", "When", "Pack", "Model", "Cost", "Median latency", "Code"];

export function EarlierRuns({ scores, onLoad }: { scores: BenchScore[]; onLoad(score: BenchScore): void }) {
  if (scores.length === 0) return <p class="muted">Each finished run leaves its score and its code here.</p>;
  return (
    <div class="bench-box bench-history">
      <table aria-label="Finished runs">
        <thead>
          <tr>
            {COLUMNS.map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {scores.map((score) => (
            <tr key={score.id}>
              <td>
                <strong>{percent(score)}</strong> ({score.passed}/{score.total})
              </td>
              <td>{timeOf(score.id)}</td>
              <td data-label="Pack">{score.pack}</td>
              <td data-label="Model">{modelText(score)}</td>
              <td data-label="Cost">{costText(score)}</td>
              <td data-label="Median latency">{latencyText(score.medianLatencyMs)}</td>
              <td>
                <button type="button" class="button small" onClick={() => onLoad(score)}>
                  Load its code
                </button>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
