/** Harnesses that were written from the statements alone, on a few tasks each. `npm run agreement` runs them in full. */

import { afterAll, expect, test } from "vitest";
import { closePython, runFile } from "../../scripts/calibration/measure.ts";
import { loadRepository } from "../../src/cli/repository.ts";
import { DEFAULT_SEED } from "../../src/engine/task.ts";
import { loadProblem } from "../../src/problems/load.ts";
import labels from "./designs/first/labels.json" with { type: "json" };

const repository = await loadRepository();
afterAll(closePython);

test.each(Object.keys(labels))("%s passes the visible tasks", async (name) => {
  const problem = await loadProblem(name.slice(0, 2));
  const tasks = await problem.drawTasks({ repository, seed: DEFAULT_SEED, hidden: false });
  const results = await runFile(`tests/course/designs/first/${name}`, tasks);
  expect(results.flatMap(({ failure }) => failure ?? [])).toEqual([]);
});
