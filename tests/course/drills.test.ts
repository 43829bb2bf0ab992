/** Reads the drills that the build made. */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { CAUSES, causeOf } from "../../scripts/drills/causes.ts";
import { questionAbout, WRONG_CHOICES } from "../../scripts/drills/drill-of.ts";
import { problemIds } from "../../src/cli/problem-files.ts";
import {
  DRILLS_IN_A_ROUND,
  type Drill,
  drawDrills,
  type ListedDrill,
  withoutAsides,
} from "../../src/components/interview/drills.ts";
import { loadProblem } from "../../src/problems/load.ts";
import { findingsOf } from "../../src/trace/diagnose.ts";
import type { Finding } from "../../src/trace/events.ts";
import { unpackTask } from "../../src/trace/packing.ts";
import { readRun } from "../../src/trace/run.ts";
import { sectionsOf } from "../../src/trace/sections.ts";

const read = (name: string) => JSON.parse(readFileSync(`public/generated/drills/${name}.json`, "utf8"));
const listed: ListedDrill[] = read("index");
const problems = await Promise.all(problemIds().map(loadProblem));
const everyDetector = new Set(
  problems.flatMap(({ isEvaluator, detectors = [] }) => (isEvaluator ? [] : detectors)),
);

test.each(listed)("$id has one right turn, and one true cause", ({ id }) => {
  const { step, cause, choices, task: packed }: Drill = read(id);
  const task = unpackTask(packed);
  const run = readRun(task);
  const [first, ...later] = findingsOf(task);
  expect(task.passed).toBe(false);
  expect(first).toMatchObject({ step });
  expect(first?.unsure).toBeFalsy();
  expect(causeOf(first?.kind ?? "", run)).toBe(cause);
  expect(later.filter((finding) => finding.step < step)).toEqual([]);

  // The reader goes by the headings, so the card must stand under the one that is the answer.
  const holding = sectionsOf(run).filter(({ cards }) => cards.some(({ at }) => at === first?.at));
  expect(holding.map(({ title }) => title)).toEqual([`Step ${step}`]);
  expect(run.steps.filter(({ number }) => number === step)).toHaveLength(1);

  const earlier = task.trace.slice(0, run.steps.find(({ number }) => number === step)?.at);
  expect(earlier.filter((event) => event.type === "tool" && event.fault)).toEqual([]);
  const replies = withoutAsides(task).trace.flatMap((event) => (event.type === "model" ? event.reply : []));
  expect(replies.filter(({ injected, reason }) => injected || reason)).toEqual([]);

  // Detectors and `ruledOut` are written apart, so each holds the other to account.
  const wrong = choices.map((choice) => choice.id).filter((one) => one !== cause);
  const suspected = [...everyDetector].flatMap((detector) => causeOf(detector(run)?.kind ?? "", run) ?? []);
  expect(new Set(wrong).size).toBe(WRONG_CHOICES);
  expect(choices).toHaveLength(WRONG_CHOICES + 1);
  expect(CAUSES[cause]?.ruledOut(run)).toBe(false);
  expect(wrong.filter((one) => suspected.includes(one) || !CAUSES[one]?.ruledOut(run))).toEqual([]);
});

test("a run gives no drill if its diagnosis is unsure, or rests on a threshold", () => {
  const task = unpackTask((read(listed[0]?.id ?? "") as Drill).task);
  const found = (change: Partial<Finding>) => ({
    ...task,
    findings: [{ ...(task.findings?.[0] as Finding), ...change }],
  });
  expect(questionAbout(found({}), "")).toBeDefined();
  expect(questionAbout(found({ unsure: true }), "")).toBeUndefined();
  expect(questionAbout(found({ kind: "old_results" }), "")).toBeUndefined();
});

test("a seed always draws the same ten, and they vary in problem and cause", () => {
  const seeds = Array.from({ length: 50 }, (_, place) => place + 1);
  const draws = seeds.map((seed) => drawDrills(listed, seed));
  expect(seeds.map((seed) => drawDrills(listed, seed))).toEqual(draws);
  expect(new Set(draws.map((draw) => JSON.stringify(draw))).size).toBe(seeds.length);
  for (const draw of draws) {
    expect(new Set(draw.map(({ id }) => id)).size).toBe(DRILLS_IN_A_ROUND);
    expect(new Set(draw.map(({ problem }) => problem)).size).toBe(DRILLS_IN_A_ROUND);
    expect(new Set(draw.map(({ cause }) => cause)).size).toBe(DRILLS_IN_A_ROUND);
  }
});
