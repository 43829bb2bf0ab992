/** What the calls of the tool `trials` show about two agents. */
import { fieldsOf } from "../basics/json.ts";
import type { ToolEvent, Trace, TraceEvent } from "./events.ts";

const Z_95 = 1.96;

export interface Tally {
  passes: number;
  trials: number;
}

export interface Comparison {
  /** The tasks that both agents tried. */
  tasks: { id: string; a: Tally; b: Tally }[];
  /** B's pass rate less A's, as a mean over those tasks. */
  gain: number;
  /** Half of the 95% interval, with each task as one observation. */
  margin: number;
  /** The same if every trial were independent of the others, which it is not. */
  marginByTrial: number;
  trials: number;
  batches: number;
}

export const rateOf = ({ passes, trials }: Tally): number => passes / trials;

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

export function pairedInterval(differences: number[]): Pick<Comparison, "gain" | "margin"> {
  const count = differences.length;
  const gain = sum(differences) / count;
  const variance = sum(differences.map((difference) => (difference - gain) ** 2)) / (count - 1);
  return { gain, margin: Z_95 * Math.sqrt(variance / count) };
}

export const isBatch = (event: TraceEvent): event is ToolEvent =>
  event.type === "tool" && event.name === "trials" && /^\[[01,]*\]$/.test(event.result);

/** Undefined unless both agents tried at least two of the same tasks. */
export function comparisonOf(trace: Trace): Comparison | undefined {
  const byTask = new Map<string, Record<"a" | "b", Tally>>();
  let [batches, trials] = [0, 0];
  for (const event of trace.filter(isBatch)) {
    const { agent, task_ids: ids } = fieldsOf(event.args);
    const outcomes = event.result.match(/\d/g) ?? [];
    const side = /b/i.test(String(agent)) ? "b" : "a";
    batches++;
    for (const [at, id] of (Array.isArray(ids) ? ids.map(String) : []).entries()) {
      const tallies = byTask.get(id) ?? { a: { passes: 0, trials: 0 }, b: { passes: 0, trials: 0 } };
      byTask.set(id, tallies);
      tallies[side].passes += Number(outcomes[at] ?? 0);
      tallies[side].trials++;
      trials++;
    }
  }
  const tasks = [...byTask]
    .map(([id, tallies]) => ({ id, ...tallies }))
    .filter(({ a, b }) => a.trials && b.trials);
  if (tasks.length < 2) return undefined;
  const varianceByTrial = (side: "a" | "b") => {
    const count = sum(tasks.map((task) => task[side].trials));
    const rate = sum(tasks.map((task) => task[side].passes)) / count;
    return (rate * (1 - rate)) / count;
  };
  const marginByTrial = Z_95 * Math.sqrt(varianceByTrial("a") + varianceByTrial("b"));
  return {
    tasks,
    ...pairedInterval(tasks.map(({ a, b }) => rateOf(b) - rateOf(a))),
    marginByTrial,
    trials,
    batches,
  };
}

/** A difference of pass rates, such as "+4.2". */
export const points = (share: number): string =>
  `${share < 0 ? "−" : "+"}${Math.abs(100 * share).toFixed(1)}`;

export const intervalText = ({ gain, margin }: Pick<Comparison, "gain" | "margin">): string =>
  `${points(gain - margin)} to ${points(gain + margin)} points`;
