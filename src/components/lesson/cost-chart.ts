import { count, figure } from "../../trace/wording.ts";

export interface Plan {
  steps: number;
  /** Tokens in each tool result. */
  result: number;
  shrink: boolean;
}

/** The instructions, the schemas and the question. */
export const FIXED_TOKENS = 250;
/** What is left of a shrunk result. */
const STUB_TOKENS = 25;
export const MAX_STEPS = 20;

/** The tokens that each step sends, from the bottom of its bar to the top. */
function requestsOf({ steps, result, shrink }: Plan) {
  return Array.from({ length: steps }, (_, earlier) => ({
    fixed: FIXED_TOKENS,
    old: Math.max(0, earlier - 1) * (shrink ? STUB_TOKENS : result),
    newest: earlier > 0 ? result : 0,
  }));
}

export function describeCost(plan: Plan): string {
  const requests = requestsOf(plan);
  const total = requests.reduce((sum, { fixed, old, newest }) => sum + fixed + old + newest, 0);
  const old = requests.reduce((sum, request) => sum + request.old, 0);
  return `${figure(total)} tokens in ${count(plan.steps, "step")}. Old results make up ${Math.round((100 * old) / total)}% of that.`;
}

/** A `style` for each place on the chart. The scale is fixed, so that a smaller run looks smaller. */
export function barStyles(plan: Plan): string[] {
  const requests = requestsOf(plan);
  return Array.from({ length: MAX_STEPS }, (_, index) =>
    Object.entries(requests[index] ?? { fixed: 0, old: 0, newest: 0 })
      .map(([part, tokens]) => `--${part}:${tokens}`)
      .join(";"),
  );
}
