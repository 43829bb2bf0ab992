/** Runs every cell, so that all the output and traces in the lessons come from the engine. */
import { globSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import type { BuiltCell } from "../../src/workers/cells/cell.ts";
import { runCell, walkCell } from "../../src/workers/cells/run-cell.ts";
import { ENGINE_INPUTS, generate } from "../generated.ts";
import { LESSONS, readCells, readExercises } from "../lessons/lesson-files.ts";
import { practiceRunner } from "../lessons/practice-runner.ts";

const SHARED_INPUTS = ["scripts/lessons/*", "scripts/generate/4-lessons.ts", "src/workers/cells/*"];
const RUN_INPUTS = [
  ...SHARED_INPUTS,
  ...ENGINE_INPUTS,
  "src/problems/**",
  "public/fixtures/practice-repo/**",
];

const [cells, exercises] = [readCells(), readExercises()];

// What a deleted file left behind would let a page that still names it build.
const current = [...cells, ...exercises].map(({ id }) => resolve(`public/generated/lessons/${id}.json`));
for (const path of globSync("public/generated/lessons/*/*.json"))
  if (!current.includes(resolve(path))) rmSync(path);

const runner = practiceRunner();
try {
  for (const { id, source, setup, walk } of cells) {
    await generate(`lessons/${id}.json`, [`${LESSONS}/${id}.py`, ...RUN_INPUTS], async () => {
      const order = await runner.order({ source, setup });
      const built: BuiltCell = { source, setup, shown: await runCell(order) };
      if (walk) built.walk = await walkCell(order);
      return JSON.stringify(built);
    });
  }
} finally {
  runner.close();
}

for (const { id, source, setup, checks, solution } of exercises) {
  const built: BuiltCell = { source, setup, exercise: { checks, solution } };
  await generate(`lessons/${id}.json`, [`${LESSONS}/${id}/*.py`, ...SHARED_INPUTS], () =>
    JSON.stringify(built),
  );
}
