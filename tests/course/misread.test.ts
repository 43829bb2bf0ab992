/** Harnesses whose traces are easy to misread, on problem 04 in real Python. */
import { afterAll, expect, test } from "vitest";
import { closePython, runFile } from "../../scripts/calibration/measure.ts";
import { problemFile } from "../../src/cli/problem-files.ts";
import { loadRepository } from "../../src/cli/repository.ts";
import { DEFAULT_SEED } from "../../src/engine/task.ts";
import { loadProblem } from "../../src/problems/load.ts";
import { diagnose } from "../../src/trace/diagnose.ts";
import { readRun } from "../../src/trace/run.ts";
import { sumParts, tokensByStep } from "../../src/trace/token-breakdown.ts";

const problem = await loadProblem("04");
const tasks = await problem.drawTasks({
  repository: await loadRepository(),
  seed: DEFAULT_SEED,
  hidden: false,
});
afterAll(closePython);

async function runs(path: string) {
  const results = await runFile(path, tasks);
  expect(results).toHaveLength(problem.visibleCount);
  return results.map((result) => {
    const run = readRun(result);
    const parts = sumParts(tokensByStep(run));
    const share = (...names: (keyof typeof parts)[]) =>
      names.reduce((sum, name) => sum + parts[name], 0) / run.tokens;
    return {
      run,
      share,
      findings: diagnose(result, problem.detectors),
      lanes: run.conversations.map(({ name }) => name),
    };
  });
}

test("results that are sent again inside a rebuilt prompt are old results", async () => {
  for (const { share, findings, lanes } of await runs(problemFile("01", "solutions/rebuilt-prompt.py"))) {
    expect(share("old")).toBeGreaterThan(0.6);
    expect([lanes, findings[0]?.kind]).toEqual([["Main"], "old_results"]);
  }
});

test("records that are sent for summarising are results, and no fault", async () => {
  for (const { share, findings, lanes } of await runs(problemFile("04", "solutions/summaries.py"))) {
    expect(share("old", "new")).toBeGreaterThan(0.65);
    expect(share("question")).toBeLessThan(0.07);
    expect([lanes, findings]).toEqual([["Main", "Summariser"], []]);
  }
});

test("a window that slides past the question is told so", async () => {
  for (const { findings } of await runs("tests/course/misread/last-four.py"))
    expect(findings[0]).toMatchObject({
      step: 3,
      message: expect.stringContaining("The question is no longer in the request"),
    });
});

test("steps that run out in the middle of summarising are accounted for", async () => {
  for (const { findings } of await runs("tests/course/misread/summarises-again.py"))
    expect(findings[0]?.message).toMatch(
      /^All 24 steps were used: \d+ to the main conversation, \d+ to the summariser/,
    );
});

test("a result that went to a summariser in a user message is not lost", async () => {
  for (const { run, findings, lanes } of await runs("tests/course/misread/rolling-summary.py")) {
    expect(lanes).toEqual(["Main", "Summariser"]);
    expect(run.deliveries[0]?.passed).toMatchObject({ share: 1, step: { number: 2 } });
    expect(findings.map(({ kind }) => kind)).not.toContain("result_lost");
  }
});
