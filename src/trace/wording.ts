import { argumentsOf, type Message, type ToolCall, textOf } from "../models/chat.ts";
import type { FailureKind } from "./events.ts";

export const FAILURE_LABELS: Record<FailureKind, string> = {
  wrong_answer: "Wrong answer",
  steps: "Out of steps",
  tokens: "Out of tokens",
  time: "Out of time",
  crash: "Crashed",
  rule: "Broke a rule",
  check: "Failed a check",
};

/** The locale is fixed so that the server and the browser write the same text. */
const NUMBERS = new Intl.NumberFormat("en-US", { maximumFractionDigits: 1 });

export const figure = (value: number): string => NUMBERS.format(value);

export const count = (amount: number, noun: string): string =>
  `${figure(amount)} ${noun}${amount === 1 ? "" : "s"}`;

export const percent = (part: number, whole: number): string =>
  `${whole > 0 ? Math.round((100 * part) / whole) : 0}%`;

/** One short line from the start of any text. */
export function clip(text: string, length = 90): string {
  const line = text
    .trim()
    .slice(0, length * 4)
    .replace(/\s+/g, " ");
  return line.length > length ? `${line.slice(0, length - 1).toWellFormed()}…` : line;
}

export const quote = (text: string): string => `“${clip(text)}”`;

/** A call as Python would spell it: `grep(pattern="x")`. */
export function callText(name: string, args: unknown): string {
  if (args === null || args === undefined) return `${name}()`;
  if (typeof args !== "object" || Array.isArray(args)) return `${name}(${JSON.stringify(args)})`;
  const pairs = Object.entries(args).map(([key, value]) => `${key}=${JSON.stringify(value)}`);
  return `${name}(${pairs.join(", ")})`;
}

/** Broken arguments are shown as the model wrote them. */
export function askedText(call: ToolCall): string {
  const args = argumentsOf(call);
  const { name, arguments: written } = call.function;
  const broken = Object.keys(args).length === 0 && !/^\s*(\{\s*\}\s*)?$/.test(written);
  return broken ? `${name}(${written})` : callText(name, args);
}

/** A message's text, then its calls. */
export const messageText = (message: Message): string =>
  [textOf(message), ...(message.tool_calls ?? []).map(askedText)].filter(Boolean).join("\n");
