import type { Setting } from "../../engine/session.ts";
import { DEFAULT_SEED, type Task } from "../../engine/task.ts";
import { loadProblem } from "../../problems/load.ts";
import type { Repository } from "../../repo/repository.ts";
import { repoTools } from "../../repo/tools.ts";
import { CELL_BUDGET, type Setup, type TaskName } from "./cell.ts";

/** Drawing a problem's tasks takes longer than running a cell. */
const drawn = new Map<string, Task[]>();

/** Only tasks that the problem page shows too, so that a lesson never gives away a hidden one. */
async function visibleTask(name: TaskName, repository: Repository): Promise<Task> {
  const [id = "", number] = name.split("/");
  const key = `${repository.id}/${id}`;
  const tasks =
    drawn.get(key) ??
    (await (await loadProblem(id)).drawTasks({ repository, seed: DEFAULT_SEED, hidden: false }));
  drawn.set(key, tasks);
  const task = tasks[Number(number) - 1];
  if (!task) throw new Error(`Problem ${id} has no visible task ${number}.`);
  return task;
}

/** What a script runs against. */
export async function settingOf({ tools, budget, memory }: Setup, repository: Repository): Promise<Setting> {
  return {
    toolbox: tools ? (await visibleTask(tools, repository)).toolbox : repoTools(repository.files),
    budget: { ...CELL_BUDGET, ...budget },
    ...(memory && { memory: { notes: "", maxCharacters: memory } }),
  };
}

export function tasksOf(setup: Setup, repository: Repository): Promise<Task[]> {
  return Promise.all(
    setup.tasks.map(async (written) => {
      if (typeof written !== "string") {
        const { question, expected, notes } = written;
        const { memory, ...setting } = await settingOf(setup, repository);
        return { ...setting, question, expected, ...(memory && notes && { memory: { ...memory, notes } }) };
      }
      const task = await visibleTask(written, repository);
      return { ...task, budget: { ...task.budget, ...setup.budget } };
    }),
  );
}
