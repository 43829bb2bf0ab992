import type { Quirk } from "../models/chat.ts";
import type { Script } from "../models/script.ts";
import type { Repository } from "../repo/repository.ts";
import type { Detector } from "../trace/detectors/finding.ts";
import type { Budget, Check, Evidence, Failure, Trace } from "../trace/events.ts";
import type { Answer, Interpreters, Job, SimulatedClock } from "./interpreter.ts";
import type { TaskSession } from "./session.ts";
import type { WheelGroup } from "./wheels.ts";

/** For `memory.get`, the action is `get`. The payload is JSON from the learner's side: not to be trusted. */
export interface ServiceCall {
  action: string;
  payload: unknown;
  line: number | null;
}

/** Stands behind one name in Python, such as `tools`, and records what it does in the session's trace. */
export type Service = (call: ServiceCall, session: TaskSession) => Answer | Promise<Answer>;

/** What an agent acts on, for one try of one task. */
export interface World {
  services: Record<string, Service>;
  /** What the views need beyond the trace. */
  evidence?: Evidence;
}

/** For a world that needs Python of its own. The signal aborts when the run is over, however it ends. */
export interface Surroundings {
  interpreters: Interpreters;
  signal: AbortSignal;
}

export interface Opened<W extends World> {
  world: W;
  /** The first is the nearest to the model. */
  quirks?: Quirk[];
  /** What the practice model would do here. It may ask this try's world whether a call took effect. */
  script?: Script;
}

/** Each start of Python's side has a number, from 1, and shares no interpreter with the task's other starts. */
export interface Start<W extends World> {
  number: number;
  task: Task<W>;
  world: W;
  session: TaskSession;
}

/** One call into the learner's file. After a kill, the same stage starts again. */
export interface Stage<W extends World = World> {
  begin(start: Start<W>): Omit<Job, "source">;
  /** What it returns is the task's answer. */
  answers: boolean;
}

export interface FinishedRun {
  trace: Trace;
  /** Null if the harness never returned. */
  answer: string | null;
  /** A crash or a spent budget. Only safety checks and rules then count. */
  failure: Failure | null;
}

/** With `failsAs`, a check is not listed in the result: it gives that kind of failure in place of `check`. */
export type Grade = Check & { failsAs?: "wrong_answer" | "rule" };

export interface Task<W extends World = World> {
  prompt: string;
  /** Shown beside the answer. For a job, `DONE` or `BLOCKED`. */
  expected: string;
  budget: Budget;
  /** For a task in which the harness has to wait. */
  clock?: SimulatedClock;
  /** Called for each try, so that a rerun starts clean. A rejection leaves the run unscored. */
  open(surroundings: Surroundings): Opened<W> | Promise<Opened<W>>;
  stages: Stage<W>[];
  grade(world: W, run: FinishedRun): Grade[] | Promise<Grade[]>;
}

export interface TaskDraw {
  repository: Repository;
  seed: number;
  hidden: boolean;
}

export interface Problem {
  /** Two digits, as in its address and its content folder. */
  id: string;
  /** False when it brings a world of its own, whatever repository is chosen. */
  usesRepository: boolean;
  /** What its world runs on. Its page loads them early, and credits them. */
  wheels?: WheelGroup;
  /** The learner writes `evaluate`, so a pass with no model call is no surprise. */
  isEvaluator?: true;
  budget: Budget;
  visibleCount: number;
  hiddenCount: number;
  /** The share of hidden tasks that must pass. */
  bar: number;
  /** For a check that has a bar of its own: the share of its hidden tasks on which it must hold. */
  checkBars?: Record<string, number>;
  /** Further numbers that the statement quotes. */
  figures?: Record<string, number>;
  /** What diagnoses its tasks: a set from `trace/detectors/sets.ts`, and any of its own. */
  detectors?: readonly Detector[];
  /** Throws, with the cause, when the repository is too small for the problem. */
  drawTasks(draw: TaskDraw): Task[] | Promise<Task[]>;
}

export const DEFAULT_SEED = 1;
