/**
 * The starters' traces, which a problem page shows before Python has loaded; the par of each problem and each
 * interview stage; and the interview's drills. They are one step, so that Python starts once.
 */
import { rmSync } from "node:fs";
import { problemFile, problemIds } from "../../src/cli/problem-files.ts";
import { loadRepository } from "../../src/cli/repository.ts";
import { readSource } from "../../src/cli/source-file.ts";
import { DEFAULT_SEED, type Problem } from "../../src/engine/task.ts";
import { practiceModel } from "../../src/models/practice/index.ts";
import { BRIEFS, HUNT_ID, STAGE_COUNT, stageId } from "../../src/problems/interview/ids.ts";
import { loadProblem } from "../../src/problems/load.ts";
import { scoreProblem } from "../../src/problems/score-problem.ts";
import { nodeInterpreters } from "../../src/workers/node/interpreters.ts";
import { hasWheels } from "../../src/workers/node/wheels.ts";
import { generateDrills } from "../drills/generate-drills.ts";
import { ENGINE_INPUTS, generate } from "../generated.ts";
import { reusedInterpreter } from "../reused-interpreter.ts";

// Starters and solutions keep nothing outside `memory`, so even their second sessions can share it.
const reused = reusedInterpreter(nodeInterpreters());
let repository: ReturnType<typeof loadRepository> | undefined;

async function generateScore(name: string, id: string, path: string, hidden: boolean): Promise<void> {
  const inputs = [...ENGINE_INPUTS, "src/problems/**", "public/generated/repositories/*", path];
  await generate(`${name}/${id}.json`, inputs, async () => {
    repository ??= loadRepository(process.env.COURSE_REPOSITORY || undefined);
    const score = await scoreProblem({
      problem: await loadProblem(id),
      source: await readSource(path),
      repository: await repository,
      model: practiceModel,
      seed: DEFAULT_SEED,
      hidden,
      interpreters: reused,
    });
    return JSON.stringify(score);
  });
}

/** False without the problem's wheels. It then has no score, and its page says what to install. */
async function generatePar(id: string, solution: string): Promise<boolean> {
  const { wheels } = await loadProblem(id);
  if (wheels && !hasWheels(wheels)) {
    for (const name of ["starters", "par"]) rmSync(`public/generated/${name}/${id}.json`, { force: true });
    return false;
  }
  await generateScore("par", id, solution, true);
  return true;
}

const built: Problem[] = [];
for (const id of problemIds()) {
  if (!(await generatePar(id, problemFile(id, "solutions/main.py")))) continue;
  await generateScore("starters", id, problemFile(id, "starter.py"), false);
  built.push(await loadProblem(id));
}

const INTERVIEW = "src/content/interview";
for (const brief of BRIEFS) {
  for (let stage = 1; stage <= STAGE_COUNT; stage++)
    await generatePar(stageId(brief, stage), `${INTERVIEW}/${brief}/${stage}.py`);
}
await generatePar(HUNT_ID, `${INTERVIEW}/hunt/harness.py`);

await generateDrills(built, reused);
reused.close();
