import { type Message, textOf } from "../models/chat.ts";
import { messageKey } from "./message-changes.ts";
import type { Run } from "./run.ts";
import type { Step } from "./steps.ts";

export const TOKEN_PARTS = ["instructions", "schemas", "question", "turns", "old", "new", "reply"] as const;
export type TokenPart = (typeof TOKEN_PARTS)[number];
export type TokenParts = Record<TokenPart, number>;

export interface StepTokens {
  step: Step;
  /** They add up to `total`. */
  parts: TokenParts;
  total: number;
  /** With every earlier step. For an unsent request, what the total would have been. */
  running: number;
}

const noTokens = (): TokenParts => Object.fromEntries(TOKEN_PARTS.map((part) => [part, 0])) as TokenParts;

/** Providers count a little differently, so the parts are stretched to the figure that was charged. */
function stretched(parts: TokenParts, charged: number): TokenParts {
  const counted = TOKEN_PARTS.reduce((sum, part) => sum + parts[part], 0);
  if (counted === 0) return { ...parts, instructions: charged };
  const fitted = noTokens();
  let passed = 0;
  for (const part of TOKEN_PARTS) {
    const from = Math.round((passed * charged) / counted);
    passed += parts[part];
    fitted[part] = Math.round((passed * charged) / counted) - from;
  }
  return fitted;
}

export function tokensByStep(run: Run): StepTokens[] {
  const questions = [run.question, ...run.trace.flatMap((e) => (e.type === "session" ? [e.question] : []))];
  const carriers = new Set(
    run.deliveries.flatMap(({ passed }) => (passed ? [messageKey(passed.message)] : [])),
  );
  const partOf = (message: Message, isNew: boolean): TokenPart => {
    if (message.role === "tool" || carriers.has(messageKey(message))) return isNew ? "new" : "old";
    if (message.role === "assistant") return "turns";
    const asks = message.role === "user" && questions.some((question) => textOf(message).includes(question));
    return asks ? "question" : "instructions";
  };

  let running = 0;
  return run.steps.map((step) => {
    const counted = { ...noTokens(), schemas: step.event.sizes.tools };
    for (const { status, message, index } of step.changes) {
      if (index === null) continue;
      const isNew = status === "added" || (status === "rewritten" && message.role !== "tool");
      counted[partOf(message, isNew)] += step.event.sizes.messages[index] ?? 0;
    }
    const prompt = step.promptTokens;
    const total = Math.max(prompt, step.reply?.usage.total_tokens ?? 0);
    running += total;
    return { step, parts: { ...stretched(counted, prompt), reply: total - prompt }, total, running };
  });
}

export function sumParts(rows: StepTokens[]): TokenParts {
  const sum = noTokens();
  for (const { parts } of rows) for (const part of TOKEN_PARTS) sum[part] += parts[part];
  return sum;
}
