import { PRACTICE_MODEL } from "../../models/chat.ts";
import type { Attempt, Result } from "../../storage/progress/attempts.ts";
import { timeOf } from "../time-text.ts";
import { ScoreBadge } from "./ScoreBadge.tsx";
import type { Show } from "./use-shown.ts";
import { modelName, settingOf, titleOf } from "./wording.ts";

interface Props {
  /** Null for the starter. */
  attempt: Result | null;
  attempts: Attempt[];
  hasStarter: boolean;
  show: Show;
}

/** Says whose results these are, and leads to the starter's, the last Run's and the last Submit's. */
export function ResultsHeading({ attempt, attempts, hasStarter, show }: Props) {
  const score = attempt?.score;
  const choices = [
    { label: "Starter", choice: hasStarter ? null : undefined },
    { label: "Last Run", choice: attempts.find(({ score }) => !score.hidden) },
    { label: "Last Submit", choice: attempts.find(({ score }) => score.hidden) },
  ];
  return (
    <div class="results-heading">
      <h2>{titleOf(score)}</h2>
      {score && <ScoreBadge score={score} suffix="passed" />}
      <span class="muted">
        {attempt ? `${timeOf(attempt.at)} · ${settingOf(attempt.score)}` : modelName(PRACTICE_MODEL)}
      </span>
      <span class="results-choices">
        {attempts.length > 0 &&
          choices.map(
            ({ label, choice }) =>
              choice !== undefined && (
                <button
                  key={label}
                  type="button"
                  class="button quiet small"
                  aria-pressed={choice?.id === attempt?.id}
                  onClick={() => show(choice)}
                >
                  {label}
                </button>
              ),
          )}
      </span>
    </div>
  );
}
