import type { ChatRequest, Reply } from "../models/chat.ts";
import type { RequestSizes } from "../models/request-sizes.ts";

export interface Budget {
  maxSteps: number;
  maxTokens: number;
  maxSeconds: number;
  /** The most tokens in one request. */
  maxContext?: number;
  /** Gives the task a prompt cache. A token that is read from it counts this much, such as 0.1. */
  cachedRate?: number;
}

export const FAILURE_KINDS = ["wrong_answer", "steps", "tokens", "time", "crash", "rule", "check"] as const;
export type FailureKind = (typeof FAILURE_KINDS)[number];

export interface Failure {
  kind: FailureKind;
  message: string;
}

/** One thing that a task was graded on. */
export interface Check {
  /** The same on every task of a problem, so that a Submit can count it. */
  name: string;
  passed: boolean;
  /** What was found, as a sentence for the learner. */
  reason: string;
  /** It must hold on every hidden task, and is graded even after a crash or a spent budget. */
  safety?: boolean;
}

/** One fault that a detector found in a run. */
export interface Finding {
  /** In snake case. The command line's JSON gives it. */
  kind: string;
  title: string;
  /** The place in the trace of the event to look at. */
  at: number;
  /** What happened, then what to try. */
  message: string;
  /** The trace suggests it, but does not prove it. */
  unsure?: boolean;
  /** Given only when nothing earlier explains the failure. */
  lastResort?: boolean;
}

/** How a problem spoiled a tool result. The harness never sees this. */
export interface Fault {
  kind: "error" | "cut" | "lie" | "look-alike" | "stale" | "bias";
  /** What a sound tool would have returned. */
  truth: string;
}

interface FromCode {
  /** The line of the learner's file that caused the event. */
  line: number | null;
}

/** How a request came. Both are absent for a plain `llm.chat`. */
export interface Manner {
  streamed?: true;
  /** What an SDK or another program posted, before it was put into Chat Completions' form. */
  sent?: { path: string; body: Record<string, unknown> };
}

/** Where a request first parts from an earlier one, with a little of the text around that place. */
export interface Difference {
  in: "tools" | "messages";
  index: number;
  after: string;
  was: string;
  now: string;
}

/** How a request met the task's prompt cache. */
export interface CacheUse {
  /** The earlier step with which it shares the longest prefix. Absent for the first. */
  step?: number;
  /** The tokens of that prefix. */
  shared: number;
  /** Absent when one of the two requests only adds to the other. */
  difference?: Difference;
  /** Tokens that the budget did not count. */
  saved: number;
}

/** One step: a request, exactly as sent, and the model's reply. */
export interface ModelEvent extends FromCode, Manner {
  type: "model";
  /** Counted from 1. */
  step: number;
  request: ChatRequest;
  sizes: RequestSizes;
  reply: Reply;
  cache?: CacheUse;
}

/** A well-formed request that was not sent, because it would have passed the budget. */
export interface UnsentEvent extends FromCode {
  type: "unsent";
  step: number;
  request: ChatRequest;
  sizes: RequestSizes;
  cache?: CacheUse;
}

/** A request that a provider would refuse. It raised an exception in the harness and cost nothing. */
export interface RefusedEvent extends FromCode {
  type: "refused";
  /** As the harness wrote it, so of any shape. */
  request: unknown;
  message: string;
}

/** Null stands for no file. */
export interface FileChange {
  path: string;
  before: string | null;
  after: string | null;
  /** Who made it, when not the harness, such as "a teammate". */
  by?: string;
}

export interface ToolEvent extends FromCode {
  type: "tool";
  name: string;
  args: unknown;
  result: string;
  fault?: Fault;
  /** What happened to the world's files during this call. */
  changes?: FileChange[];
  /** What the call really did, a sentence for each entry in the world's ledger, whatever `result` says. */
  effects?: string[];
}

export interface MemoryEvent extends FromCode {
  type: "memory";
  action: "save" | "get" | "keys" | "delete";
  key?: string;
  /** What was saved or read; for `keys`, one key a line. */
  text?: string | null;
  /** Why the store refused. */
  error?: string;
}

/** A use of the simulated user. */
export interface UserEvent extends FromCode {
  type: "user";
  action: "approve" | "show" | "next_message";
  /** The command, what was shown, or what the user said: null when they had no more to say. */
  text: string | null;
  approved?: boolean;
  /** For `show`, once a reply has been streamed: how far the harness had read the latest stream. */
  chunks?: { read: number; of: number };
}

/** An injected failure of the provider. It raised `ProviderError`, and cost no step. */
export interface ProviderErrorEvent extends FromCode {
  type: "provider_error";
  message: string;
  status: number;
  /** In seconds. */
  retryAfter: number | null;
}

/** The harness slept. Sleeps with nothing between them are one event. */
export interface WaitEvent extends FromCode {
  type: "wait";
  seconds: number;
}

/** The problem killed Python, and `run` starts again. */
export interface KillEvent extends FromCode {
  type: "kill";
  message: string;
}

/** `run` starts, in a task that starts it more than once. */
export interface SessionEvent {
  type: "session";
  session: number;
  question: string;
}

export interface PrintEvent {
  type: "print";
  text: string;
  /** The output limit was reached here, and the rest was dropped. */
  capped?: boolean;
}

export interface AnswerEvent {
  type: "answer";
  text: string;
}

export interface CrashEvent extends FromCode {
  type: "crash";
  message: string;
  /** Empty when the interpreter itself died. */
  traceback: string;
}

/** The engine ended the task: a budget or a rule. */
export interface HaltEvent extends FromCode {
  type: "halt";
  failure: Failure;
}

export type TraceEvent =
  | ModelEvent
  | UnsentEvent
  | RefusedEvent
  | ToolEvent
  | MemoryEvent
  | UserEvent
  | ProviderErrorEvent
  | WaitEvent
  | KillEvent
  | SessionEvent
  | PrintEvent
  | AnswerEvent
  | CrashEvent
  | HaltEvent;

export type Trace = TraceEvent[];

/** Something that the simulated user says once, and that binds later requests. */
export interface StandingRule {
  /** The user's sentence. */
  text: string;
  /** What any wording of it must hold, such as an amount. */
  value: string;
}

/** What a world adds to a result, for a view of its own. The engine passes it on unread. */
export interface Evidence {
  /** For an evaluator's task: the run that it judged, and the rubric's reason for the expected verdict. */
  judged?: { run: TaskResult; why: string };
  /** In order. Each replaces the one before. */
  standingRules?: StandingRule[];
}

/** All that is known about one task after it ran. Every view is a function of this. */
export interface TaskResult extends Evidence {
  question: string;
  expected: string;
  answer: string | null;
  passed: boolean;
  failure: Failure | null;
  steps: number;
  tokens: number;
  seconds: number;
  budget: Budget;
  trace: Trace;
  /** From problem 10 on. */
  checks?: Check[];
  /** What the problem's own detectors found, so that no reader of this result needs the problem. */
  findings?: Finding[];
  /** The tokens of each question, result or reply, or part of one, that a request held. See `passageKey`. */
  passageTokens?: Record<string, number>;
  /** It was never started, because earlier tasks hung. */
  skipped?: boolean;
  /** It failed, and the practice model could not follow this: our limit, and no fault of the harness. */
  unplayable?: string;
}
