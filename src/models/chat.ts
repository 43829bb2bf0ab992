/** OpenAI's Chat Completions shapes, which every model here speaks. */
import { fieldsOf } from "../basics/json.ts";

export interface ToolCall {
  id: string;
  type: "function";
  /** `arguments` is JSON text, and a model can get it wrong. */
  function: { name: string; arguments: string };
  /** Some providers add fields that they need back. */
  [field: string]: unknown;
}

export interface TextPart {
  type: "text";
  text: string;
}

export interface Message {
  role: "system" | "developer" | "user" | "assistant" | "tool";
  content?: string | TextPart[] | null;
  tool_calls?: ToolCall[];
  tool_call_id?: string;
  [field: string]: unknown;
}

export interface ToolSchema {
  type: "function";
  function: { name: string; description?: string; parameters?: Record<string, unknown> };
}

export type ToolChoice = "auto" | "none" | "required" | { type: "function"; function: { name: string } };

export type ResponseFormat =
  | { type: "text" | "json_object" }
  | {
      type: "json_schema";
      json_schema: { name: string; description?: string; schema?: Record<string, unknown>; strict?: boolean };
    };

/** Each is absent unless the harness set it. */
export interface RequestOptions {
  tool_choice?: ToolChoice;
  response_format?: ResponseFormat;
  parallel_tool_calls?: boolean;
  max_tokens?: number;
  temperature?: number;
  stop?: string[];
}

export interface ChatRequest extends RequestOptions {
  messages: Message[];
  /** Empty when no tools are on offer. */
  tools: ToolSchema[];
}

export interface Usage {
  prompt_tokens: number;
  completion_tokens: number;
  total_tokens: number;
  /** The part of the prompt that the provider read from its cache. */
  cached_tokens?: number;
}

export type FinishReason = "stop" | "tool_calls" | "length" | "content_filter";

export interface Reply {
  message: Message & { role: "assistant"; content: string | null };
  usage: Usage;
  /** The model's own time, without any wait for a retry or a turn. It never counts against the task. */
  seconds: number;
  /** When absent, the message shows it: see `finishReasonOf`. */
  finishReason?: FinishReason;
  /** What the practice model could not follow in this request: our limit, and no fault of the harness. */
  unplayable?: string;
  /** The practice model took this reply's form from the prompt's words. If the harness cannot parse it, that is our limit. */
  guessedForm?: boolean;
  /** A quirk's orders for this reply's stream, if the harness asked for one. `at` is a share of its length. */
  stream?: { interleaved?: boolean; dies?: { at: number; withError: boolean } };
  /** What a quirk did to this reply. Shown in the trace, never sent to the harness. */
  injected?: string;
  /** Why the practice model replied so. Shown in the trace, never sent to the harness. */
  reason?: string;
  /** The provider sent no text and no call, and the request's options do not explain that. */
  blank?: boolean;
  /** The provider gave no usage, so it was counted here. */
  estimated?: boolean;
  /** Served from the reply cache: free, but it still counts against the budget. */
  cached?: boolean;
  /** Absent when the price is unknown. */
  costUsd?: number;
}

export interface Model {
  /** `PRACTICE_MODEL`, or the provider's name for the model. */
  readonly name: string;
  /** Rejects with `RefusedRequest` when the harness is at fault. Any other rejection leaves the run unscored. */
  chat(request: ChatRequest, signal?: AbortSignal): Promise<Reply>;
}

/** Gives any model a fault. It may count calls, so each try of a task makes its own. */
export type Quirk = (model: Model) => Model;

export const PRACTICE_MODEL = "practice";

/** For the middle of a sentence. */
export function modelText({ model }: { model: string }): string {
  return model === PRACTICE_MODEL ? "the practice model (a simulator)" : model;
}

/** The request itself is wrong. Becomes a Python exception at the learner's line. */
export class RefusedRequest extends Error {
  override name = "RefusedRequest";
}

/** A provider's failure that a quirk made up. Becomes `ProviderError` in Python. */
export class InjectedError extends Error {
  override name = "InjectedError";
  readonly status: number;
  /** In seconds. */
  readonly retryAfter: number | null;

  constructor(message: string, status: number, retryAfter: number | null = null) {
    super(message);
    this.status = status;
    this.retryAfter = retryAfter;
  }
}

export function finishReasonOf({ finishReason, message }: Reply): FinishReason {
  return finishReason ?? (message.tool_calls?.length ? "tool_calls" : "stop");
}

export function textOf({ content }: Pick<Message, "content">): string {
  return Array.isArray(content) ? content.map((part) => part.text).join("\n") : (content ?? "");
}

/** A call's arguments as an object: empty when the model's JSON is broken. */
export function argumentsOf(call: ToolCall): Record<string, unknown> {
  try {
    return fieldsOf(JSON.parse(call.function.arguments));
  } catch {
    return {};
  }
}
