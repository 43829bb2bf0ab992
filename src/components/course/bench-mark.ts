import { isCount } from "../../basics/is-count.ts";
import { GOAL_PERCENT } from "../../bench/goal.ts";
import { PRACTICE_MODEL } from "../../models/chat.ts";
import { benchRun, benchScores, RUN_FILE } from "../../storage/progress/bench.ts";
import { isText, shape } from "../../storage/store/shape.ts";
import type { Mark } from "./progress.ts";

const tally = shape<{ passed: number; total: number; model: string }>({
  passed: isCount,
  total: isCount,
  model: isText,
});

function tallyIn(text: unknown) {
  try {
    const parsed = tally.safeParse(JSON.parse(String(text)));
    return parsed.success ? [parsed.data] : [];
  } catch {
    return [];
  }
}

export async function benchMark(): Promise<Mark | undefined> {
  const [stored, runs] = await Promise.all([benchScores.entries(), benchRun.keys(RUN_FILE)]);
  const scores = stored.flatMap(([, text]) => tallyIn(text));
  const good = scores.filter(({ passed, total }) => passed * 100 > total * GOAL_PERCENT);
  if (good.length === 0)
    return scores.length + runs.length > 0 ? { done: false, label: "Started" } : undefined;
  const model = good.some(({ model }) => model !== PRACTICE_MODEL) ? "a real model" : "the practice model";
  return { done: true, label: `Over ${GOAL_PERCENT}% on ${model}` };
}

export function onBenchMarkChange(listener: () => void): void {
  benchScores.onChange(listener);
  // A run writes at every interaction, and only its beginning changes the mark.
  benchRun.onChange((paths) => paths?.includes(RUN_FILE) && listener());
}
