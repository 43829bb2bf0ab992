import { useId, useRef } from "preact/hooks";
import type { TaskResult } from "../../trace/events.ts";
import { steppedThrough } from "../../trace/framing.ts";
import { outcomeOf } from "../../trace/outcome.ts";
import { readRun } from "../../trace/run.ts";
import { clip } from "../../trace/wording.ts";
import { Icon } from "../Icon.tsx";
import { Tabs } from "../Tabs.tsx";
import { IconButton } from "./IconButton.tsx";
import {
  type Baseline,
  type Inspection,
  type Move,
  neighbour,
  toTask,
  type ViewProps,
} from "./inspection.ts";
import { handleKey, KeyList } from "./Keys.tsx";
import { Sentence } from "./Marked.tsx";
import { OUTCOME_ICONS, Outcome } from "./Outcome.tsx";
import { searchedSections } from "./TaskCards.tsx";
import { useLoaded } from "./use-loaded.ts";
import { usePlace } from "./use-place.ts";
import { VIEWS, type View, type ViewComponent, viewsFor } from "./views.ts";
import "./inspector.css";

export interface InspectorProps {
  tasks: TaskResult[];
  /** Other Runs to compare with, the likeliest first. */
  baselines: Baseline[];
  /** The code that made `tasks`. */
  source: string;
  onLine?: (line: number) => void;
  /** Compare has opened, so it is time to load further baselines. */
  onCompare?: () => void;
  /** Names of views to leave out. Without `diagnose`, the truth behind a spoiled result is withheld too. */
  without?: string[];
}

/** With more tasks than this, their tabs show only a number. */
const NAMED_TASKS = 6;
/** A phone has room for this many. */
const VIEWS_IN_A_ROW = 6;

function LazyView({ load, ...props }: ViewProps & { load: () => Promise<ViewComponent> }) {
  const Loaded = useLoaded(load);
  if (Loaded) return <Loaded {...props} />;
  return (
    <p class="trace-empty">
      {Loaded === null
        ? "This view could not be loaded. Check the connection, then reload the page."
        : "Loading this view…"}
    </p>
  );
}

function TaskName({ task, index, short }: { task: TaskResult; index: number; short: boolean }) {
  const { tone, label } = outcomeOf(task);
  return (
    <span class={tone}>
      <Icon name={OUTCOME_ICONS[tone]} />
      <span class={short ? "sr-only" : undefined}>Task </span>
      {index + 1}
      <span class="sr-only">, {tone === "fail" ? "failed" : label.toLowerCase()}</span>
    </span>
  );
}

export function Inspector({
  tasks,
  baselines,
  source,
  without = [],
  inspection,
  move,
}: InspectorProps & { inspection: Inspection; move: Move }) {
  const { at, query, full } = inspection;
  const views = viewsFor(tasks).filter((name) => !without.includes(name));
  // A new Run may lack the view that was open.
  const view = views.includes(inspection.view) ? inspection.view : "trace";
  const shown = VIEWS[view] as View;
  const task = tasks[inspection.task] as TaskResult;
  const root = useRef<HTMLDivElement>(null);
  const panel = useId();

  function byStep(direction: 1 | -1) {
    const stepped = steppedThrough(task);
    const stops = view === "trace" ? searchedSections(stepped, query) : readRun(stepped).steps;
    const places = stops.map((one) => one.at);
    const here = places.findLast((place) => place <= (at ?? Number.NEGATIVE_INFINITY));
    const from = view === "request" ? (here ?? places[0]) : here;
    move({ view: view === "trace" ? view : "request", raw: false, at: neighbour(places, from, direction) });
  }

  function search() {
    move({ view: "trace", at: undefined });
    requestAnimationFrame(() => root.current?.querySelector<HTMLElement>("input[type=search]")?.focus());
  }

  usePlace(root, inspection);

  const props = { task, tasks, source, baselines, views, inspection, move, byStep };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only catches the keys of the controls inside it
    <div
      ref={root}
      class="inspector"
      tabIndex={-1}
      onKeyDown={(event) =>
        handleKey(event, { inspection, move, taskCount: tasks.length, views, byStep, search })
      }
    >
      <div class="inspector-top">
        <Tabs
          label="Tasks"
          class="inspector-tasks"
          tabs={tasks.map((one, index) => ({
            name: index,
            panel,
            label: <TaskName task={one} index={index} short={tasks.length > NAMED_TASKS} />,
          }))}
          selected={inspection.task}
          onSelect={(index) => move(toTask(index))}
        />
        <span class="inspector-buttons">
          <IconButton
            icon="keys"
            label="Keys"
            pressed={inspection.keys}
            onClick={() => move({ keys: !inspection.keys })}
          />
          {!full && (
            <IconButton
              icon="expand"
              label="Show the trace full screen"
              onClick={() => move({ full: true })}
            />
          )}
        </span>
      </div>
      {inspection.keys && <KeyList />}
      <p class="inspector-question">
        <Outcome task={task} /> <Sentence text={clip(task.question, 400)} />
      </p>
      <Tabs
        label="Views"
        class={`inspector-views ${views.length > VIEWS_IN_A_ROW ? "many" : ""}`}
        tabs={views.map((name) => ({ name, panel, label: VIEWS[name]?.label }))}
        selected={view}
        onSelect={(name) => move({ view: name })}
      />
      <div key={inspection.task} id={panel} class="inspector-panel" role="tabpanel" aria-label={shown.label}>
        {"load" in shown ? <LazyView load={shown.load} {...props} /> : <shown.component {...props} />}
      </div>
    </div>
  );
}
