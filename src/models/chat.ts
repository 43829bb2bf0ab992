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

export interface ChatRequest {
  messages: Message[];
  /** Empty when no tools are on offer. */
  tools: ToolSchema[];
}

export interface Usage {
  prompt_tokens: number;
  completion_tokens: number;
  total_tokens: number;
}

export interface Reply {
  message: Message & { role: "assistant"; content: string | null };
  usage: Usage;
  /** The model's own time, without any wait for a retry or a turn. It counts against the task. */
  seconds: number;
  /** Why the practice model replied so. Shown in the trace, never sent to the harness. */
  reason?: string;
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

export const PRACTICE_MODEL = "practice";

/** For the middle of a sentence. */
export function modelText({ model }: { model: string }): string {
  return model === PRACTICE_MODEL ? "the practice model (a simulator)" : model;
}

/** The request itself is wrong. Becomes a Python exception at the learner's line. */
export class RefusedRequest extends Error {
  override name = "RefusedRequest";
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
