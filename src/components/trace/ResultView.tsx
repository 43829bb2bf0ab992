import type { FailureKind, TaskResult } from "../../trace/events.ts";
import { FAILURE_LABELS, figure, percent } from "../../trace/wording.ts";
import { LongText } from "./LongText.tsx";
import { Sentence } from "./Marked.tsx";
import "./result.css";

function Meter({ label, used, limit, over }: { label: string; used: number; limit: number; over: boolean }) {
  return (
    <div class={`result-meter ${over ? "fail" : ""}`}>
      <dt>{label}</dt>
      <dd>
        <strong>{figure(used)}</strong> of {figure(limit)}
        {over && <span class="badge">ran out</span>}
        <span class="result-bar" aria-hidden="true">
          <span style={{ width: percent(Math.min(used, limit), limit) }} />
        </span>
      </dd>
    </div>
  );
}

export function ResultView({ task }: { task: TaskResult }) {
  const { answer, expected, failure, budget, judged } = task;
  const over = (kind: FailureKind) => failure?.kind === kind;
  return (
    <div class="result">
      <p class={`notice ${failure ? "fail" : "pass"}`}>
        <strong>{failure ? FAILURE_LABELS[failure.kind] : "Passed"}.</strong>{" "}
        <Sentence
          text={
            failure?.message ??
            (judged ? "Your verdict agrees with the rubric." : "The right answer, within the budget.")
          }
        />
      </p>
      <dl class="trace-pair result-answers">
        <div>
          <dt>{judged ? "Your verdict" : "Returned"}</dt>
          <dd>
            {answer ? (
              <LongText text={answer} />
            ) : (
              <p class="trace-notes">{answer === null ? "Nothing: it never returned" : "Empty text"}</p>
            )}
          </dd>
        </div>
        <div>
          <dt>Expected</dt>
          <dd>
            <LongText text={expected} />
          </dd>
        </div>
      </dl>
      <p class="trace-hint">
        {judged ? (
          <Sentence text={judged.why} />
        ) : (
          "Only the last line counts. Letter case, a closing full stop and quotes around it do not matter."
        )}
      </p>
      <dl class="result-meters">
        {!judged && <Meter label="Steps" used={task.steps} limit={budget.maxSteps} over={over("steps")} />}
        {!judged && (
          <Meter label="Tokens" used={task.tokens} limit={budget.maxTokens} over={over("tokens")} />
        )}
        <Meter label="Seconds" used={task.seconds} limit={budget.maxSeconds} over={over("time")} />
      </dl>
    </div>
  );
}
