import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Attempt } from "../../storage/attempts.ts";
import type { Unfinished } from "../model/resumable.ts";
import { SpentNote } from "../model/SpentNote.tsx";
import { OtherRepositoryNotice, TooSmallNotice } from "../repository/RepositoryNotices.tsx";
import { TaskInspector } from "../trace/TaskInspector.tsx";
import { CheckList } from "./CheckList.tsx";
import type { ProblemContent } from "./problem-content.ts";
import { ResultsHeading } from "./ResultsHeading.tsx";
import { ScoreNotes } from "./ScoreNotes.tsx";
import { SubmitResult } from "./SubmitResult.tsx";
import { UnscoredNotice } from "./UnscoredNotice.tsx";
import { useRunBaselines, useStarterTasks } from "./use-baselines.ts";
import type { Show, Shown } from "./use-shown.ts";
import { titleOf } from "./wording.ts";
import "./results.css";

interface Props {
  content: ProblemContent;
  attempts: Attempt[];
  draft: string;
  shown: Shown;
  show: Show;
  preview: ComponentChildren;
  unscored: Unfinished[];
  onResume(unscored: Unfinished): void;
  onNewSet(source: string): void;
  onDebrief(): void;
  onLine(line: number, ran: string): void;
}

export function Results(props: Props) {
  const { content, attempts, shown, show, unscored } = props;
  const { attempt } = shown;
  const starterTasks = useStarterTasks(content.id);
  const [comparing, setComparing] = useState(false);
  const runs = useRunBaselines(attempts, attempt, comparing);
  const tasks = attempt ? shown.tasks : starterTasks;
  const source = attempt?.source ?? content.starter;
  const checks = attempt ? attempt.score.checks : content.starterChecks;
  const latest = useRef(props);
  latest.current = props;

  // The verdict, or the reason that there is none, is at the top.
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // In the next frame: scrolling now would lay the page out in the same task that rendered it.
    requestAnimationFrame(() => root.current?.parentElement?.scrollTo(0, 0));
  }, [attempt?.id, unscored.map(({ message }) => message).join()]);

  // The same element is not rendered again, so typing and progress reports never redraw a trace.
  const inspector = useMemo(() => {
    if (!tasks) return null;
    const starter =
      attempt && starterTasks ? [{ label: "The starter", source: content.starter, tasks: starterTasks }] : [];
    return (
      <TaskInspector
        title={titleOf(attempt?.score)}
        tasks={tasks}
        source={source}
        baselines={[...runs.slice(0, 1), ...starter, ...runs.slice(1)]}
        onCompare={() => setComparing(true)}
        onLine={(line) => latest.current.onLine(line, source)}
      />
    );
  }, [tasks, source, runs, starterTasks, attempt]);

  return (
    <div class="results" id="results" ref={root}>
      {unscored.map((run) => (
        <UnscoredNotice key={run.key} unscored={run} onResume={props.onResume} />
      ))}
      <ResultsHeading attempt={attempt} attempts={attempts} show={show} />
      <SpentNote spent={attempt?.spent} />
      {attempt && <ScoreNotes result={attempt} content={content} />}
      <TooSmallNotice problem={content.id} />
      <OtherRepositoryNotice problem={content.id} score={attempt?.score} />
      {checks && !attempt?.score.hidden && <CheckList checks={checks} tasks={tasks ?? undefined} />}
      {attempt?.score.hidden ? (
        attempt.score.solved !== null && (
          <SubmitResult
            content={content}
            score={attempt.score}
            edited={props.draft !== source}
            onNewSet={() => props.onNewSet(source)}
            onDebrief={props.onDebrief}
          />
        )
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
          <div class="results-tasks">{inspector ?? props.preview}</div>
        </>
      )}
    </div>
  );
}
