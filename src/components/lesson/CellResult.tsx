import { PRACTICE_MODEL } from "../../models/chat.ts";
import type { TaskResult } from "../../trace/events.ts";
import { count } from "../../trace/wording.ts";
import { type CellRun, printed } from "../../workers/cells/cell.ts";
import { Marked, Sentence } from "../trace/Marked.tsx";
import { Outcome } from "../trace/Outcome.tsx";
import { TraceView } from "../trace/TraceView.tsx";

interface Props {
  run: CellRun;
  /** Whether the results are graded tasks rather than one script. */
  graded: boolean;
  /** The code has changed since. */
  stale: boolean;
  openTrace?: boolean | undefined;
  onLine(line: number): void;
}

function Ending({ result, graded }: { result: TaskResult; graded: boolean }) {
  if (!result.failure) return null;
  const crash = result.trace.findLast((event) => event.type === "crash");
  if (crash?.traceback) return <pre class="cell-text cell-error">{crash.traceback.trimEnd()}</pre>;
  return (
    <p class={graded ? "cell-error" : "notice fail"}>
      <Sentence text={result.failure.message} />
    </p>
  );
}

function Verdict({ result }: { result: TaskResult }) {
  return (
    <p class="cell-task lesson-prose">
      <Outcome task={result} />
      <span>
        <Sentence text={result.question} />
      </span>
    </p>
  );
}

/** What a cell printed and how it ended, with the trace of each run that used the model. */
export function CellResult({ run, graded, stale, openTrace, onLine }: Props) {
  const model = run.model === PRACTICE_MODEL ? "the practice model, a simulator" : run.model;
  const usedModel = run.results.some(({ steps }) => steps > 0);
  const caption = [
    stale ? "Output from before your edit" : "Output",
    usedModel && `replies are from ${model}`,
  ];
  // A mistake such as a syntax error stops every task in the same way. Once is enough to read.
  const [first] = run.results;
  const sameCrash = run.results.every(
    ({ failure, steps }) =>
      steps === 0 && failure?.kind === "crash" && failure.message === first?.failure?.message,
  );
  return (
    <div class="cell-result">
      <p class="cell-caption">{caption.filter(Boolean).join(" · ")}</p>
      {run.results.slice(0, sameCrash ? 1 : undefined).map((result, index) => {
        const text = printed(result).trimEnd();
        return (
          <div key={index} class="cell-outcome">
            {graded && <Verdict result={result} />}
            {text && (
              <pre class="cell-text">
                <Marked text={text} />
              </pre>
            )}
            {result.trace.some((event) => event.type === "print" && event.capped) && (
              <p class="notice warn">The output reached its limit here. The rest is not shown.</p>
            )}
            {!text && !graded && !result.failure && <p class="muted">Nothing was printed.</p>}
            {graded && result.passed && (
              <p class="lesson-prose">
                Returned <code>{result.answer}</code>
              </p>
            )}
            <Ending result={result} graded={graded} />
            {result.trace.some(({ type }) => type === "model" || type === "refused" || type === "unsent") && (
              <details class="cell-trace" open={openTrace && index === 0}>
                <summary>
                  Trace: {count(result.steps, "step")}, {count(result.tokens, "token")}
                </summary>
                <TraceView result={result} onLine={onLine} />
              </details>
            )}
          </div>
        );
      })}
    </div>
  );
}
