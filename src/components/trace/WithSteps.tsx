import type { ComponentChildren } from "preact";
import type { TaskResult } from "../../trace/events.ts";
import { framingOf } from "../../trace/framing.ts";
import { type Run, readRun } from "../../trace/run.ts";
import { ReadingContext } from "./reading.ts";

/** For a view of requests: gives it the run whose steps are shown, if that has any. */
export function WithSteps({
  task,
  children,
}: {
  task: TaskResult;
  children: (run: Run) => ComponentChildren;
}) {
  const { subject } = framingOf(task);
  const run = readRun(subject?.run ?? task);
  if (run.steps.length === 0)
    return (
      <p class="trace-empty">
        This run sent the model no request. Each call of <code>llm.chat</code> will show here.
      </p>
    );
  if (!subject) return <>{children(run)}</>;
  // Another harness made that run, so its line numbers lead nowhere.
  return (
    <ReadingContext.Provider value={{}}>
      <p class="trace-hint">These are the steps of {subject.title.toLowerCase()}.</p>
      {children(run)}
    </ReadingContext.Provider>
  );
}
