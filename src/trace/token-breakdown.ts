import { promptTokens } from "../models/request-sizes.ts";
import { copiesOf, type Passage, type Source } from "./passages.ts";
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

const sum = (numbers: number[]) => numbers.reduce((total, one) => total + one, 0);
const noTokens = (): TokenParts => Object.fromEntries(TOKEN_PARTS.map((part) => [part, 0])) as TokenParts;

/** Providers count a little differently, so the parts are stretched to the figure that was charged. */
function stretched(parts: TokenParts, charged: number): TokenParts {
  const counted = sum(Object.values(parts));
  const fitted = noTokens();
  let passed = 0;
  for (const part of TOKEN_PARTS) {
    const from = Math.round((passed * charged) / counted);
    passed += parts[part];
    fitted[part] = Math.round((passed * charged) / counted) - from;
  }
  return fitted;
}

/** Each passage's tokens, in a message of `size`. What they leave over is the harness's own. */
function tokensOf(passages: Passage[], size: number): number[] {
  const counts = passages.map(({ source, tokens }) => (source ? (tokens ?? Number.NaN) : 0));
  if (sum(counts) <= size) return counts;
  // An older trace has no counts, and texts that run into one another can cost less than they do apart.
  const length = sum(passages.map(({ text }) => text.length));
  return passages.map(({ text }) => Math.floor((size * text.length) / length));
}

/** The tokens of the question, each result and each reply in a request, without what wraps them. */
export function tokensBySource({ event, passages }: Step): Map<Source, number> {
  const tokens = new Map<Source, number>();
  passages.forEach((parts, index) => {
    const counts = tokensOf(parts, event.sizes.messages[index] ?? 0);
    parts.forEach(({ source }, at) => {
      if (source) tokens.set(source, (tokens.get(source) ?? 0) + (counts[at] as number));
    });
  });
  return tokens;
}

const PART_OF = { question: "question", reply: "turns" } as const;

export function tokensByStep(run: Run): StepTokens[] {
  const sent = new Set<Source>();
  let running = 0;
  return run.steps.map((step) => {
    const counted = { ...noTokens(), schemas: step.event.sizes.tools };
    for (const [source, tokens] of tokensBySource(step)) {
      if (source.kind !== "result") {
        counted[PART_OF[source.kind]] += tokens;
        continue;
      }
      // A call that is made again gives the same text, of which one copy is then new.
      const arrived = run.deliveries.filter((one) => one.source === source && one.passed?.step === step);
      const copies = copiesOf(step.passages.flat(), source);
      const fresh = Math.round(tokens * (sent.has(source) ? Math.min(1, arrived.length / copies) : 1));
      counted.new += fresh;
      counted.old += tokens - fresh;
      sent.add(source);
    }
    counted.instructions = promptTokens(step.event.sizes) - sum(Object.values(counted));
    const prompt = step.promptTokens - (step.event.cache?.saved ?? 0);
    const total = step.charged;
    running += total;
    return { step, parts: { ...stretched(counted, prompt), reply: total - prompt }, total, running };
  });
}

export function sumParts(rows: StepTokens[]): TokenParts {
  const sums = noTokens();
  for (const { parts } of rows) for (const part of TOKEN_PARTS) sums[part] += parts[part];
  return sums;
}
