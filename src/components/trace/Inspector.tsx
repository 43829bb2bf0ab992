import { useId, useRef } from "preact/hooks";
import type { TaskResult } from "../../trace/events.ts";
import { readRun } from "../../trace/run.ts";
import { clip } from "../../trace/wording.ts";
import { Icon } from "../Icon.tsx";
import { Tabs } from "../Tabs.tsx";
import type { DeeperProps } from "./DeeperView.tsx";
import { IconButton } from "./IconButton.tsx";
import {
  type Baseline,
  type Inspection,
  type Move,
  neighbour,
  toTask,
  VIEW_ORDER,
  VIEWS,
} from "./inspection.ts";
import { handleKey, KeyList } from "./Keys.tsx";
import { Sentence } from "./Marked.tsx";
import { Outcome } from "./Outcome.tsx";
import { ResultView } from "./ResultView.tsx";
import { useSections } from "./TaskCards.tsx";
import { TracePanel } from "./TracePanel.tsx";
import { useLoaded } from "./use-loaded.ts";
import { usePlace } from "./use-place.ts";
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
}

/** With more tasks than this, their tabs show only a number. */
const NAMED_TASKS = 6;

const loadDeeperView = () => import("./DeeperView.tsx");

function LazyView(props: DeeperProps) {
  const module = useLoaded(loadDeeperView);
  if (module) return <module.DeeperView {...props} />;
  return (
    <p class="trace-empty">
      {module === null
        ? "This view could not be loaded. Check the connection, then reload the page."
        : "Loading this view…"}
    </p>
  );
}

function TaskName({ task, index, short }: { task: TaskResult; index: number; short: boolean }) {
  return (
    <span class={task.passed ? "pass" : "fail"}>
      <Icon name={task.passed ? "pass" : "fail"} />
      <span class={short ? "sr-only" : undefined}>Task </span>
      {index + 1}
      <span class="sr-only">{task.passed ? ", passed" : ", failed"}</span>
    </span>
  );
}

export function Inspector({
  tasks,
  baselines,
  source,
  inspection,
  move,
}: InspectorProps & { inspection: Inspection; move: Move }) {
  const { view, at, query, full } = inspection;
  const task = tasks[inspection.task] as TaskResult;
  const sections = useSections(task, query);
  const root = useRef<HTMLDivElement>(null);
  const panel = useId();

  function byStep(direction: 1 | -1) {
    const shown =
      view === "trace" ? sections[task.judged ? "judged" : "own"] : readRun(task.judged?.run ?? task).steps;
    const places = shown.map((one) => one.at);
    const here = places.findLast((place) => place <= (at ?? Number.NEGATIVE_INFINITY));
    const from = view === "request" ? (here ?? places[0]) : here;
    move({ view: view === "trace" ? view : "request", raw: false, at: neighbour(places, from, direction) });
  }

  function search() {
    move({ view: "trace", at: undefined });
    requestAnimationFrame(() => root.current?.querySelector<HTMLElement>("input[type=search]")?.focus());
  }

  usePlace(root, inspection);

  const faulty = tasks.some(({ trace }) => trace.some((event) => event.type === "tool" && event.fault));
  const shared = { task, source, inspection, move };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only catches the keys of the controls inside it
    <div
      ref={root}
      class="inspector"
      tabIndex={-1}
      onKeyDown={(event) => handleKey(event, { inspection, move, taskCount: tasks.length, byStep, search })}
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
        class="inspector-views"
        tabs={VIEW_ORDER.map((name) => ({ name, panel, label: VIEWS[name] }))}
        selected={view}
        onSelect={(name) => move({ view: name })}
      />
      <div key={inspection.task} id={panel} class="inspector-panel" role="tabpanel" aria-label={VIEWS[view]}>
        {view === "trace" && <TracePanel {...shared} sections={sections} faulty={faulty} byStep={byStep} />}
        {view === "result" && <ResultView task={task} />}
        {view !== "trace" && view !== "result" && <LazyView {...shared} baselines={baselines} />}
      </div>
    </div>
  );
}
