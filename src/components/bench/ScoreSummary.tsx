import { TEST_KINDS } from "../../bench/release.ts";
import type { BenchScore } from "../../bench/run/formats.ts";
import { costText, percent } from "../../bench/score-text.ts";
import { modelText } from "../../models/chat.ts";
import { timeOf } from "../time-text.ts";
import { latencyText } from "./wording.ts";

interface BreakdownProps {
  caption: string;
  tallies: BenchScore["byKind"];
  labels?: Record<string, string>;
}

function Breakdown({ caption, tallies, labels }: BreakdownProps) {
  return (
    <table class="bench-breakdown">
      <caption>{caption}</caption>
      <tbody>
        {Object.entries(tallies).map(([name, tally]) => (
          <tr key={name}>
            <th scope="row">{labels?.[name] ?? name}</th>
            <td>
              <span class="bench-bar" style={{ "--share": percent(tally) }} />
            </td>
            <td>
              {tally.passed}/{tally.total}
            </td>
            <td>{percent(tally)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function ScoreSummary({ score }: { score: BenchScore }) {
  const figures = {
    Accuracy: percent(score),
    Passed: `${score.passed} of ${score.total}`,
    Cost: costText(score),
    Tokens: score.tokens.toLocaleString("en-US"),
    "Median latency": latencyText(score.medianLatencyMs),
  };
  return (
    <>
      <p class="muted">
        The {score.pack} pack, on {modelText(score)}. {timeOf(score.id)}.
      </p>
      <dl class="bench-figures">
        {Object.entries(figures).map(([label, figure]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <div class="bench-breakdowns">
        <Breakdown caption="By kind of test" tallies={score.byKind} labels={TEST_KINDS} />
        <Breakdown caption="By persona" tallies={score.byPersona} />
      </div>
    </>
  );
}
