import type { FailureKind, TaskResult } from "../../trace/events.ts";
import { allowsModel, framingOf } from "../../trace/framing.ts";
import { outcomeOf } from "../../trace/outcome.ts";
import { figure, percent } from "../../trace/wording.ts";
import { Checks } from "./Checks.tsx";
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
  const { answer, expected, failure, budget, checks = [], trace } = task;
  const { answerLabel, grading, subject } = framingOf(task);
  const hasModel = !subject && allowsModel(task);
  const { tone, label, message } = outcomeOf(task);
  // A failed safety check is the failure, even when a budget ran out too.
  const halt = trace.findLast((event) => event.type === "halt")?.failure ?? failure;
  const over = (kind: FailureKind) => halt?.kind === kind;
  const listed = tone === "fail" && checks.some(({ reason }) => reason === message);
  const notice = (
    <p class={`notice ${tone}`}>
      {!message.startsWith(label) && <strong>{label}. </strong>}
      {!listed && <Sentence text={message} />}
    </p>
  );
  if (task.skipped) return <div class="result">{notice}</div>;
  return (
    <div class="result">
      {notice}
      <Checks checks={checks} />
      <dl class="trace-pair result-answers">
        <div>
          <dt>{answerLabel}</dt>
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
        <Sentence text={grading} />
      </p>
      <dl class="result-meters">
        {hasModel && <Meter label="Steps" used={task.steps} limit={budget.maxSteps} over={over("steps")} />}
        {hasModel && (
          <Meter label="Tokens" used={task.tokens} limit={budget.maxTokens} over={over("tokens")} />
        )}
        <Meter label="Seconds" used={task.seconds} limit={budget.maxSeconds} over={over("time")} />
      </dl>
    </div>
  );
}
