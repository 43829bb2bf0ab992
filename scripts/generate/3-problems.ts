/** The starters' traces, which a problem page shows before Python has loaded, and each problem's par. */
import { rmSync } from "node:fs";
import { problemFile, problemIds } from "../../src/cli/problem-files.ts";
import { loadRepository } from "../../src/cli/repository.ts";
import { readSource } from "../../src/cli/source-file.ts";
import { DEFAULT_SEED } from "../../src/engine/task.ts";
import { practiceModel } from "../../src/models/practice/index.ts";
import { loadProblem } from "../../src/problems/load.ts";
import { scoreProblem } from "../../src/problems/score-problem.ts";
import { nodeInterpreters } from "../../src/workers/node/interpreters.ts";
import { hasWheels } from "../../src/workers/node/wheels.ts";
import { ENGINE_INPUTS, generate } from "../generated.ts";
import { reusedInterpreter } from "../reused-interpreter.ts";

// Starters and solutions keep nothing outside `memory`, so even their second sessions can share it.
const reused = reusedInterpreter(nodeInterpreters());
let repository: ReturnType<typeof loadRepository> | undefined;

async function generateScore(name: string, id: string, file: string, hidden: boolean): Promise<void> {
  const path = problemFile(id, file);
  const inputs = [...ENGINE_INPUTS, "src/problems/**", "public/generated/repositories/course.json", path];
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

for (const id of problemIds()) {
  const { wheels } = await loadProblem(id);
  if (wheels && !hasWheels(wheels)) {
    // With no score, its page says what to install.
    for (const name of ["starters", "par"]) rmSync(`public/generated/${name}/${id}.json`, { force: true });
    continue;
  }
  await generateScore("starters", id, "starter.py", false);
  await generateScore("par", id, "solutions/main.py", true);
}
reused.close();
