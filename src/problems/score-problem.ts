import { withPassageTokens } from "../engine/passage-tokens.ts";
import { type RunOptions, runTasks } from "../engine/run-tasks.ts";
import { outcomeOf, passesNeeded, type Score, tally } from "../engine/score.ts";
import type { Problem, TaskDraw } from "../engine/task.ts";
import { refuseIfAllBlank } from "../models/real/blank-replies.ts";
import { withFindings } from "../trace/diagnose.ts";

export type ScoreOptions = { problem: Problem } & TaskDraw & Omit<RunOptions, "tasks" | "maxHangs">;

/** A Run or a Submit. Only counts, and the practice model's own limits, leave this function for hidden tasks. */
export async function scoreProblem({
  problem,
  repository,
  seed,
  hidden,
  ...run
}: ScoreOptions): Promise<Score> {
  const tasks = await problem.drawTasks({ repository, seed, hidden });
  // On visible tasks, one hang already shows all there is to see.
  const results = await runTasks({ ...run, tasks, maxHangs: hidden ? undefined : 1 });
  refuseIfAllBlank(results);
  const sum = tally(results);
  const needed = passesNeeded(tasks.length, hidden ? problem.bar : 1);
  return {
    problem: problem.id,
    model: run.model.name,
    repository: repository.id,
    seed,
    hidden,
    ...sum,
    total: tasks.length,
    needed,
    ...outcomeOf(results, needed, hidden ? problem.checkBars : {}),
    skipped: results.filter((result) => result.skipped).length,
    ...(!hidden && {
      tasks: results.map((result) => withFindings(withPassageTokens(result), problem.detectors)),
    }),
  };
}
