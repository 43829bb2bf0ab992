import { copiesOf, type Source } from "./passages.ts";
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

/** The tokens of a request by where its text came from. A message's tokens are shared out by length. */
export function tokensBySource({ event, passages }: Step): Map<Source | undefined, number> {
  const tokens = new Map<Source | undefined, number>();
  const add = (source: Source | undefined, amount: number) =>
    tokens.set(source, (tokens.get(source) ?? 0) + amount);
  event.sizes.messages.forEach((size, index) => {
    const parts = passages[index] ?? [];
    const length = parts.reduce((sum, { text }) => sum + text.length, 0);
    if (length === 0) add(undefined, size);
    for (const { source, text } of parts) add(source, (size * text.length) / length);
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
      if (source?.kind !== "result") {
        counted[source ? PART_OF[source.kind] : "instructions"] += tokens;
        continue;
      }
      // A call that is made again gives the same text, of which one copy is then new.
      const arrived = run.deliveries.filter((one) => one.source === source && one.passed?.step === step);
      const copies = copiesOf(step.passages.flat(), source);
      const fresh = sent.has(source) ? Math.min(1, arrived.length / copies) : 1;
      counted.new += tokens * fresh;
      counted.old += tokens * (1 - fresh);
      sent.add(source);
    }
    const prompt = step.promptTokens - (step.event.cache?.saved ?? 0);
    const total = step.charged;
    running += total;
    return { step, parts: { ...stretched(counted, prompt), reply: total - prompt }, total, running };
  });
}

export function sumParts(rows: StepTokens[]): TokenParts {
  const sum = noTokens();
  for (const { parts } of rows) for (const part of TOKEN_PARTS) sum[part] += parts[part];
  return sum;
}
