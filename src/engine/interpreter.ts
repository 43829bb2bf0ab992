/** The engine's view of Python. `src/workers` implements it, for the page and for Node. */
import type { Package } from "./packages.ts";
import type { WheelGroup } from "./wheels.ts";

export type Folder = Record<string, Uint8Array>;

/** A clock on which sleeping takes no real time. Only sleeps and steps move it. */
export interface SimulatedClock {
  /** How far each request to the model moves it. That is the model's time, so it is not charged. */
  secondsPerStep: number;
}

/** One execution of a learner's file, in a fresh module and a working folder of its own. */
export interface Job {
  /** The module in `src/workers/python/drivers` whose `drive(program, input)` does the work. */
  driver: string;
  source: string;
  /** The name in tracebacks. `harness.py` unless given. */
  filename?: string;
  /** JSON, handed to the driver. */
  input?: unknown;
  /** Fills the working folder. When given, the folder comes back with the ending. */
  files?: Folder;
  /** With either, the host is asked for `clock.sleep` or `clock.slept`. Without, Python sleeps by itself. */
  clock?: SimulatedClock | "real";
}

/** Python asks the engine for something, such as `llm.chat` or `tools.call`. */
export interface Call {
  name: string;
  /** JSON from the learner's side: not to be trusted. */
  payload: unknown;
  line: number | null;
}

export type Answer =
  | { value: unknown }
  /** Names an exception class in `harness.errors`. `fields` become its attributes. */
  | { raise: string; message: string; fields?: Record<string, unknown> }
  /** Ends the job: Python never resumes. */
  | { halt: true };

export type Ending =
  | { type: "returned"; value: unknown; files?: Folder }
  /** `exception` is the name of its class. It is absent when the interpreter itself died. */
  | { type: "crashed"; exception?: string; message: string; traceback: string; line: number | null }
  | { type: "halted" }
  /** It used up its seconds inside Python, and the interpreter was ended. `message` is for what is no Python. */
  | { type: "hung"; message?: string }
  /** The interpreter ended through no fault of this job. */
  | { type: "interrupted" };

/** The engine's side of one job. */
export interface Host {
  /** A rejection ends the job, and `Interpreter.run` rejects with it. */
  serve(call: Call): Promise<Answer>;
  print(text: string): void;
  secondsLeft(): number;
  /** Python time that this job has just used. */
  charge(seconds: number): void;
}

/** Runs many jobs side by side: while one waits for an answer, another has its turn. */
export interface Interpreter {
  readonly alive: boolean;
  run(job: Job, host: Host): Promise<Ending>;
  /** Fetches and imports those that it lacks, at no job's cost. Rejects if one cannot be had. */
  load(packages: readonly Package[]): Promise<void>;
  /** Every unfinished job ends as `interrupted`. */
  close(): void;
}

export interface Interpreters {
  /** An interpreter in which no learner's code has run. The caller closes it. */
  take(): Promise<Interpreter>;
  /** The engine's own interpreters, which can import these wheels. An idle one keeps no process running. */
  holding(group: WheelGroup): Interpreters;
}
