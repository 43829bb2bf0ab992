import type { TaskResult } from "../../trace/events.ts";

/** Another Run to compare with. */
export interface Baseline {
  label: string;
  source: string;
  tasks: TaskResult[];
}

/** Where the reader is in a Run. */
export interface Inspection {
  task: number;
  /** A name in `VIEWS`. */
  view: string;
  /** The event that the reader last went to. */
  at: number | undefined;
  query: string;
  raw: boolean;
  truth: boolean;
  diagnosed: boolean;
  /** Known by its tasks, since the list of baselines can grow while it is open. */
  baseline: TaskResult[] | undefined;
  full: boolean;
  keys: boolean;
}

export type Move = (change: Partial<Inspection>) => void;

/** What every view is given. */
export interface ViewProps {
  task: TaskResult;
  /** Every task of the Run. */
  tasks: TaskResult[];
  /** The code that made them. */
  source: string;
  baselines: Baseline[];
  /** The names of the views on offer. */
  views: string[];
  inspection: Inspection;
  move: Move;
  /** Goes to the next or the previous step. */
  byStep: (direction: 1 | -1) => void;
}

export function firstInspection(tasks: TaskResult[]): Inspection {
  return {
    task: Math.max(
      0,
      tasks.findIndex(({ passed }) => !passed),
    ),
    view: "trace",
    at: undefined,
    query: "",
    raw: false,
    truth: false,
    diagnosed: false,
    baseline: undefined,
    full: false,
    keys: false,
  };
}

/** A diagnosis is asked for one task at a time. */
export const toTask = (task: number): Partial<Inspection> => ({ task, at: undefined, diagnosed: false });

/** Any search or raw view would hide the event. */
export const toEvent = (at: number | undefined): Partial<Inspection> => ({
  view: "trace",
  at,
  query: "",
  raw: false,
});

/** After a new Run the reader keeps their task and view, to see what their change did. */
export function afterRun(inspection: Inspection, tasks: TaskResult[]): Inspection {
  const fresh = firstInspection(tasks);
  const stays = tasks[inspection.task] && (inspection.view === "compare" || !tasks[inspection.task]?.passed);
  return { ...inspection, ...toTask(stays ? inspection.task : fresh.task), query: "" };
}

/** The place before or after `at`, among places in rising order. */
export function neighbour(places: number[], at: number | undefined, direction: 1 | -1): number | undefined {
  if (at === undefined) return places[0];
  const next = direction > 0 ? places.find((place) => place > at) : places.findLast((place) => place < at);
  return next ?? at;
}
