import { useMemo, useRef } from "preact/hooks";
import type { TaskResult } from "../../trace/events.ts";
import { traceFileText } from "../../trace/trace-file.ts";
import { count } from "../../trace/wording.ts";
import { download } from "../download.ts";
import { Icon } from "../Icon.tsx";
import { IconButton } from "./IconButton.tsx";
import type { Inspection, Move } from "./inspection.ts";
import { PagedText } from "./LongText.tsx";
import { TaskCards, type TaskSections } from "./TaskCards.tsx";

const MAX_QUERY_LENGTH = 200;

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

interface Props {
  task: TaskResult;
  source: string;
  sections: TaskSections;
  /** Whether any task of the Run has a spoiled result. Asking of one task would give it away. */
  faulty: boolean;
  inspection: Inspection;
  move: Move;
  byStep: (direction: 1 | -1) => void;
}

export function TracePanel({ task, source, sections, faulty, inspection, move, byStep }: Props) {
  const { query, raw, truth, at } = inspection;
  const end = useRef<HTMLParagraphElement>(null);
  const found = [...sections.own, ...sections.judged].flatMap(({ cards }) => cards).length;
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
        {faulty && (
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
