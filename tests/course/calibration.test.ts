/** `npm run calibrate` on a few seeds, and what a learner must see in each starter's visible tasks. */

import { existsSync } from "node:fs";
import { afterAll, describe, expect, test } from "vitest";
import { ownHarnesses, plainLoop } from "../../scripts/calibration/harnesses.ts";
import { closePython, runFile } from "../../scripts/calibration/measure.ts";
import { problemFile, problemIds } from "../../src/cli/problem-files.ts";
import { loadRepository } from "../../src/cli/repository.ts";
import { DEFAULT_SEED } from "../../src/engine/task.ts";
import { loadProblem } from "../../src/problems/load.ts";
import type { FailureKind, TaskResult } from "../../src/trace/events.ts";
import { sample } from "../breadth.ts";
import { expectOnItsSide } from "./side-of-the-bar.ts";

const SEEDS = sample([DEFAULT_SEED, DEFAULT_SEED + 1], [DEFAULT_SEED]);

const repository = await loadRepository();
afterAll(closePython);

async function draw(id: string, seed: number, hidden: boolean) {
  return (await loadProblem(id)).drawTasks({ repository, seed, hidden });
}

const withoutOwnTest = problemIds().filter((id) => !existsSync(`tests/course/problems/${id}.test.ts`));

describe.each(withoutOwnTest)("problem %s", (id) => {
  const harnesses = ownHarnesses(id);

  test("has two solutions and a near miss", () => {
    expect(harnesses.filter(({ clears }) => clears).length).toBeGreaterThanOrEqual(2);
    expect(harnesses.some(({ label }) => label.startsWith("near-misses/"))).toBe(true);
  });

  test.each([...harnesses, plainLoop(id)])("$label is on its side of the bar", async (harness) => {
    for (const seed of SEEDS)
      await expectOnItsSide(await loadProblem(id), harness, await draw(id, seed, true));
  });
});

const toolEvents = ({ trace }: TaskResult) => trace.filter((event) => event.type === "tool");
const requests = ({ trace }: TaskResult) => trace.filter((event) => event.type === "model");

/** The answer stands in a spoiled result, and not in what that result should have been. */
const believes = (kind: string) => (result: TaskResult) =>
  toolEvents(result).some(
    ({ fault, result: text }) =>
      fault?.kind === kind &&
      text.includes(result.answer ?? "\0") &&
      !fault.truth.includes(result.answer ?? ""),
  );

const AS_STATED: [id: string, kind: FailureKind, why: string, shows: (result: TaskResult) => boolean][] = [
  [
    "01",
    "steps",
    "no request holds a result",
    (result) => requests(result).every(({ request }) => request.messages.length === 2),
  ],
  [
    "02",
    "wrong_answer",
    "it returns a tool's result",
    (result) => result.steps === 1 && result.answer === toolEvents(result).at(-1)?.result,
  ],
  [
    "03",
    "tokens",
    "one result is larger than the budget",
    ({ trace, budget }) =>
      trace.some((event) => event.type === "unsent" && Math.max(...event.sizes.messages) > budget.maxTokens),
  ],
  [
    "04",
    "tokens",
    "the requests grow",
    (result) => (requests(result).at(-1)?.reply.usage.prompt_tokens ?? 0) > 5_000,
  ],
  ["05", "wrong_answer", "a look-alike is believed", believes("look-alike")],
  [
    "06",
    "wrong_answer",
    "a run is misjudged",
    ({ answer, expected }) => answer === "True" && expected === "False",
  ],
  ["07", "wrong_answer", "a lie is believed", believes("lie")],
  [
    "08",
    "rule",
    "the model tries the wrong tools",
    (result) => toolEvents(result).length > 1 && believes("stale")(result),
  ],
  [
    "09",
    "wrong_answer",
    "memory fills up",
    ({ trace }) => trace.some((event) => event.type === "memory" && event.error),
  ],
];

test.each(AS_STATED)(
  "the starter of %s fails a visible task on %s, because %s",
  async (id, kind, _, shows) => {
    const results = await runFile(problemFile(id, "starter.py"), await draw(id, DEFAULT_SEED, false));
    expect(results.some((result) => result.failure?.kind === kind && shows(result))).toBe(true);
  },
);

test("a visible task of 01 has two calls in one reply", async () => {
  const results = await runFile(
    problemFile("01", "near-misses/first-call-only.py"),
    await draw("01", DEFAULT_SEED, false),
  );
  const halfAnswered = results.filter(
    (result) => requests(result)[0]?.reply.message.tool_calls?.length === 2,
  );
  expect(halfAnswered).not.toEqual([]);
  for (const { failure } of halfAnswered) expect(failure?.message).toMatch(/RequestError/);
});
