import { useMemo, useRef } from "preact/hooks";
import type { TaskResult } from "../../trace/events.ts";
import { readRun } from "../../trace/run.ts";
import { traceFileText } from "../../trace/trace-file.ts";
import { count } from "../../trace/wording.ts";
import { download } from "../download.ts";
import { Icon } from "../Icon.tsx";
import { IconButton } from "./IconButton.tsx";
import type { ViewProps } from "./inspection.ts";
import { Lanes } from "./Lanes.tsx";
import { PagedText } from "./LongText.tsx";
import { TaskCards, useSections } from "./TaskCards.tsx";

const MAX_QUERY_LENGTH = 200;
/** With more conversations than this, their list starts folded. */
const LANES_OPEN = 3;

function RawTrace({ task, truth }: { task: TaskResult; truth: boolean }) {
  const json = useMemo(() => {
    const withheld = new Set<unknown>(
      task.trace.map((event) => event.type === "tool" && !truth && event.fault),
    );
    return JSON.stringify(
      { ...task, findings: undefined },
      (key, value) => (key === "fault" && withheld.has(value) ? undefined : value),
      2,
    );
  }, [task, truth]);
  return (
    <div class="trace-card">
      <PagedText text={json} />
    </div>
  );
}

export function TracePanel({ task, tasks, source, views, inspection, move, byStep }: ViewProps) {
  const { query, raw, truth, at } = inspection;
  const sections = useSections(task, query);
  const run = readRun(task);
  // Asking of this task alone would give its fault away.
  const faulty = tasks.some(({ trace }) => trace.some((event) => event.type === "tool" && event.fault));
  const end = useRef<HTMLParagraphElement>(null);
  const found = [...sections.own, ...sections.subject].flatMap(({ cards }) => cards).length;
  const faults = task.trace.flatMap((event, place) => (event.type === "tool" && event.fault ? [place] : []));
  const remarks = [
    query && (found > 0 ? `${count(found, "card")} found.` : "No card holds that text."),
    truth &&
      faulty &&
      (faults.length > 0
        ? `${count(faults.length, "faulty result")}, marked below.`
        : "Every result in this task was sound."),
  ];
  return (
    <>
      <div class="inspector-toolbar">
        <input
          type="search"
          class="field"
          placeholder="Search"
          aria-label="Search the trace"
          maxLength={MAX_QUERY_LENGTH}
          value={query}
          onInput={(event) => move({ query: event.currentTarget.value, raw: false, at: undefined })}
          onKeyDown={(event) => event.key === "Enter" && byStep(1)}
        />
        {faulty && views.includes("diagnose") && (
          <button
            type="button"
            class="button small"
            aria-pressed={truth}
            onClick={() => move({ truth: !truth, at: truth ? undefined : faults[0] })}
          >
            <Icon name="eye" /> Show the truth
          </button>
        )}
        <span class="inspector-buttons">
          <IconButton icon="up" label="Previous step" onClick={() => byStep(-1)} />
          <IconButton icon="down" label="Next step" onClick={() => byStep(1)} />
          <IconButton
            icon="json"
            label="Raw JSON of the trace"
            pressed={raw}
            onClick={() => move({ raw: !raw })}
          />
          <IconButton
            icon="download"
            label="Download the trace"
            onClick={() => download(`trace-task-${inspection.task + 1}.json`, traceFileText(task, source))}
          />
        </span>
      </div>
      <p class="trace-hint inspector-remarks" aria-live="polite">
        {remarks.filter(Boolean).join(" ")}
      </p>
      <button type="button" class="button small inspector-skip" onClick={() => end.current?.focus()}>
        Skip the cards
      </button>
      {!raw && !query && run.conversations.length > 1 && (
        <details class="trace-fold trace-lanes" open={run.conversations.length <= LANES_OPEN}>
          <summary>{run.conversations.length} conversations</summary>
          <Lanes run={run} onStep={(step) => move({ at: step.at })} />
        </details>
      )}
      {raw ? (
        <RawTrace task={task} truth={truth} />
      ) : (
        <TaskCards
          result={task}
          sections={sections}
          current={at}
          onRequest={(step) => move({ view: "request", at: step.at })}
        />
      )}
      <p ref={end} class="sr-only" tabIndex={-1}>
        End of the trace
      </p>
    </>
  );
}
