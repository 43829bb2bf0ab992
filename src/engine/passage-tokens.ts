import { countText } from "../models/tokens.ts";
import type { TaskResult } from "../trace/events.ts";
import { passageKey, provenanceOf } from "../trace/provenance.ts";

/** Counts what the token breakdown needs, for a result that will be shown. The tokenizer is here, and not there. */
export function withPassageTokens(result: TaskResult): TaskResult {
  const passages = new Set([...provenanceOf(result).passages.values()].flat(2));
  const counts = [...passages].flatMap((one) => (one.source ? [[passageKey(one), countText(one.bare)]] : []));
  const { judged } = result;
  return {
    ...result,
    passageTokens: Object.fromEntries(counts),
    ...(judged && { judged: { ...judged, run: withPassageTokens(judged.run) } }),
  };
}
