/** What the three HTTP dialects have in common. Each is read into Chat Completions' form, and answered from a `Reply`. */
import { fieldsOf } from "../../basics/json.ts";
import type { Reply } from "../chat.ts";
import { quoted, refuse } from "../rules/refusal.ts";

export type Fields = Record<string, unknown>;

/** A request in Chat Completions' form that the rules have yet to check. */
export type Written = Fields & { messages: unknown; tools?: unknown };

/** A reply on its way out. */
export interface Outgoing {
  reply: Reply;
  /** Of this reply alone: LangGraph merges messages that share one. */
  id: string;
  model: string;
  /** The request's body. */
  asked: Fields;
}

/** One for each task, since a dialect may refer to earlier replies. */
export interface Dialect {
  /** Throws `RefusedRequest`. */
  read(body: Fields): Written;
  whole(outgoing: Outgoing): object;
  events(outgoing: Outgoing): object[];
  error(status: number, message: string): object;
  /** The event that reports a failure in mid-stream. */
  errorEvent(message: string, sent: number): object;
  /** The data line that ends a whole stream, if the dialect has one. */
  last?: string;
}

export const listOf = (value: unknown): Fields[] => (Array.isArray(value) ? value.map(fieldsOf) : []);

export const secondsNow = (): number => Math.floor(Date.now() / 1000);

export function refuseHosted(type: unknown): never {
  refuse(
    `The hosted tool ${quoted(String(type))} does not exist here. Offer function tools, and run them yourself.`,
  );
}

/** Content that is a string, or a list of text parts of the given types. */
export function joinedText(content: unknown, types: readonly unknown[]): unknown {
  if (!Array.isArray(content)) return content;
  const texts = listOf(content).map(({ type, text }) => {
    if (types.includes(type) && typeof text === "string") return text;
    return refuse(
      `A message holds a part of type ${quoted(String(type))}, but a model here reads only text.`,
    );
  });
  return texts.join("\n");
}

export function functionTool(name: unknown, description: unknown, parameters: unknown): object {
  const described = {
    ...(description != null && { description }),
    ...(parameters != null && { parameters }),
  };
  return { type: "function", function: { name, ...described } };
}

export function openAiError(status: number, message: string): object {
  const type = status === 429 ? "rate_limit_error" : status < 500 ? "invalid_request_error" : "server_error";
  return { error: { message, type, param: null, code: null } };
}
