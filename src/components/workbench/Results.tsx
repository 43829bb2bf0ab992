import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Result } from "../../storage/progress/attempts.ts";
import type { TaskResult } from "../../trace/events.ts";
import { SpentNote } from "../model/SpentNote.tsx";
import { OtherRepositoryNotice, TooSmallNotice } from "../repository/RepositoryNotices.tsx";
import { TaskInspector } from "../trace/TaskInspector.tsx";
import { CheckList } from "./CheckList.tsx";
import { ResultsHeading } from "./ResultsHeading.tsx";
import { ScoreNotes } from "./ScoreNotes.tsx";
import { UnscoredNotice } from "./UnscoredNotice.tsx";
import { useRunBaselines } from "./use-baselines.ts";
import type { WorkbenchState } from "./use-workbench.ts";
import { titleOf } from "./wording.ts";
import "./results.css";

interface Props {
  workbench: WorkbenchState;
  /** The starter's Run, where the build has made one. */
  starter?: { tasks: TaskResult[] | null | undefined; checks: Result["score"]["checks"] };
  /** Stands in for the traces until there are some. */
  preview: ComponentChildren;
  /** What to say of a Submit that has a verdict. */
  submitted(result: Result): ComponentChildren;
  /** No Diagnose, and no way to the truth. */
  unaided?: boolean;
}

export function Results({ workbench, starter, preview, submitted, unaided }: Props) {
  const { content, attempts, shown, show, runner } = workbench;
  const { unscored } = runner;
  const { attempt } = shown;
  const starterTasks = starter?.tasks;
  const [comparing, setComparing] = useState(false);
  const runs = useRunBaselines(attempts, attempt, comparing);
  const tasks = attempt ? shown.tasks : starterTasks;
  const source = attempt?.source ?? workbench.starter;
  const checks = attempt ? attempt.score.checks : starter?.checks;
  const latest = useRef(workbench);
  latest.current = workbench;

  // The verdict, or the reason that there is none, is at the top.
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // In the next frame: scrolling now would lay the page out in the same task that rendered it.
    requestAnimationFrame(() => root.current?.parentElement?.scrollTo(0, 0));
  }, [attempt?.id, unscored.map(({ message }) => message).join()]);

  // The same element is not rendered again, so typing and progress reports never redraw a trace.
  const inspector = useMemo(() => {
    if (!tasks) return null;
    const first =
      attempt && starterTasks
        ? [{ label: "The starter", source: workbench.starter, tasks: starterTasks }]
        : [];
    return (
      <TaskInspector
        title={titleOf(attempt?.score)}
        tasks={tasks}
        source={source}
        baselines={[...runs.slice(0, 1), ...first, ...runs.slice(1)]}
        onCompare={() => setComparing(true)}
        onLine={(line) => {
          latest.current.tabs.open("code");
          latest.current.code.point({ line, focus: true }, source);
        }}
        without={unaided ? ["diagnose"] : []}
      />
    );
  }, [tasks, source, runs, starterTasks, attempt, unaided]);

  return (
    <div class="results" id="results" ref={root}>
      {unscored.map((run) => (
        <UnscoredNotice key={run.key} unscored={run} onResume={runner.resume} />
      ))}
      {(attempt || starter) && (
        <ResultsHeading attempt={attempt} attempts={attempts} hasStarter={!!starter} show={show} />
      )}
      <SpentNote spent={attempt?.spent} />
      {attempt && <ScoreNotes result={attempt} content={content} />}
      <TooSmallNotice problem={content.id} />
      {(attempt || starter) && <OtherRepositoryNotice problem={content.id} score={attempt?.score} />}
      {checks && !attempt?.score.hidden && <CheckList checks={checks} tasks={tasks ?? undefined} />}
      {attempt?.score.hidden ? (
        attempt.score.solved !== null && submitted(attempt)
      ) : attempt && !tasks ? (
        <div class="workbench-empty">
          <h3>The traces of this Run are not kept here</h3>
          <p>Only recent Runs in this browser keep theirs. Restore its code from History, and press Run.</p>
        </div>
      ) : (
        <>
          {tasks === null && (
            <p class="notice warn">
              The rest of the starter's traces could not be fetched. Press Run to make them.
            </p>
          )}
          <div class="results-tasks">{inspector ?? preview}</div>
        </>
      )}
    </div>
  );
}
