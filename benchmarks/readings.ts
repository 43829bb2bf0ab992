/** What the parts of the benchmark report, and the table that it becomes. */

export interface Reading {
  measure: string;
  value: number;
  unit: string;
  /** The target. */
  most?: number | undefined;
  /** Milliseconds of a bare boot in the same round. With it, `value` is milliseconds too. */
  bare?: number;
  detail?: string;
}

export const inB = (measure: string, milliseconds: number, bare: number, most?: number): Reading => ({
  measure,
  value: milliseconds,
  unit: "B",
  bare,
  most,
});

/** The clock is this process's, so nothing that a page does can hide from it. */
export async function timed(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const [low = Number.NaN, high = low] = sorted.slice((values.length - 1) >> 1, (values.length >> 1) + 1);
  return (low + high) / 2;
}

/** Of several rounds, a time is the median against the median B, and anything else is the worst. */
function combine(first: Reading, rounds: Reading[]): Reading {
  const values = rounds.map(({ value }) => value);
  if (first.bare === undefined) return { ...first, value: Math.max(...values) };
  const [time, bare] = [median(values), median(rounds.map(({ bare = Number.NaN }) => bare))];
  return { ...first, value: time / bare, detail: `${Math.round(time)} ms` };
}

/** Prints a row for each measure. A missed target makes the exit status 1. */
export function report(readings: Reading[]): void {
  for (const rounds of Map.groupBy(readings, ({ measure }) => measure).values()) {
    const { measure, value, unit, most, detail } = combine(rounds[0] as Reading, rounds);
    const holds = most === undefined || value <= most;
    if (!holds) process.exitCode = 1;
    const target = most === undefined ? "none" : `${most} ${unit}${holds ? "" : " (missed)"}`;
    console.log(
      `| ${measure} | ${Number(value.toFixed(2))} ${unit}${detail ? ` (${detail})` : ""} | ${target} |`,
    );
  }
}
