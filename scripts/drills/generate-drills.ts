import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { loadRepository } from "../../src/cli/repository.ts";
import { readSource } from "../../src/cli/source-file.ts";
import type { Drill, ListedDrill } from "../../src/components/interview/drills.ts";
import type { Interpreters } from "../../src/engine/interpreter.ts";
import { DEFAULT_SEED, type Problem } from "../../src/engine/task.ts";
import { practiceModel } from "../../src/models/practice/index.ts";
import { scoreProblem } from "../../src/problems/score-problem.ts";
import { packTask } from "../../src/trace/packing.ts";
import { ownHarnesses } from "../calibration/harnesses.ts";
import { ENGINE_INPUTS, generate } from "../generated.ts";
import { questionAbout } from "./drill-of.ts";

const FOLDER = "public/generated/drills";
const INPUTS = [
  ...ENGINE_INPUTS,
  "src/{problems,trace}/**",
  "src/content/problems/*/near-misses/*.py",
  "scripts/drills/**",
  "public/generated/wheels/*",
];

/** For each near miss and each cause that it shows, its longest run. */
async function drillsOf(problem: Problem, interpreters: Interpreters): Promise<Drill[]> {
  const repository = await loadRepository();
  const setting = { problem, repository, seed: DEFAULT_SEED, hidden: false };
  // The shared interpreter would carry a near miss's globals from one session to the next.
  if ((await problem.drawTasks(setting)).some(({ stages }) => stages.length > 1)) return [];
  const drills = new Map<string, Drill>();
  for (const { label, path } of ownHarnesses(problem.id)) {
    if (!label.startsWith("near-misses/")) continue;
    const source = await readSource(path);
    const { tasks = [] } = await scoreProblem({ ...setting, source, model: practiceModel, interpreters });
    const name = `${problem.id}-${basename(label)}`;
    for (const task of tasks.toSorted((one, other) => one.steps - other.steps)) {
      const question = questionAbout(task, name);
      if (!question) continue;
      const id = `${name}-${question.cause}`;
      drills.set(id, { id, problem: problem.id, ...question, source, task: packTask(task) });
    }
  }
  return [...drills.values()];
}

/** A file for each drill, so that a page fetches only the one that it shows, and a list of them all. */
export function generateDrills(problems: Problem[], interpreters: Interpreters): Promise<void> {
  return generate("drills/index.json", INPUTS, async () => {
    rmSync(FOLDER, { recursive: true, force: true });
    mkdirSync(FOLDER, { recursive: true });
    const listed: ListedDrill[] = [];
    // An evaluator's run has no turns of its own.
    for (const problem of problems.filter(({ isEvaluator }) => !isEvaluator)) {
      for (const drill of await drillsOf(problem, interpreters)) {
        writeFileSync(`${FOLDER}/${drill.id}.json`, JSON.stringify(drill));
        listed.push({ id: drill.id, problem: drill.problem, cause: drill.cause });
      }
    }
    return JSON.stringify(listed);
  });
}
