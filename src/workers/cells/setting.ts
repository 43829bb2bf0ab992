import { DEFAULT_SEED, type Task } from "../../engine/task.ts";
import { loadProblem } from "../../problems/load.ts";
import { lookupTask } from "../../problems/lookup.ts";
import { recallTask } from "../../problems/notes/recall.ts";
import type { Repository } from "../../repo/repository.ts";
import { repoTools } from "../../repo/tools.ts";
import { withMemory } from "../../worlds/memory.ts";
import { NO_TOOLS, toolWorld } from "../../worlds/tools.ts";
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

/** What a script runs against: with `tools`, that task's whole world, its script and its quirks. */
export async function settingOf(
  setup: Setup,
  repository: Repository,
): Promise<Pick<Task, "budget" | "open">> {
  const { tools, budget, memory } = setup;
  const lender = tools && (await visibleTask(tools, repository));
  return {
    budget: { ...CELL_BUDGET, ...budget },
    async open(surroundings) {
      const opened = lender
        ? await lender.open(surroundings)
        : { world: toolWorld(repoTools(repository.files)) };
      return memory ? { ...opened, world: withMemory(opened.world, memory) } : opened;
    },
  };
}

export function tasksOf(setup: Setup, repository: Repository): Promise<Task[]> {
  return Promise.all(
    setup.tasks.map(async (written): Promise<Task> => {
      if (typeof written !== "string") {
        const { question, expected, notes } = written;
        const { budget, open } = await settingOf(setup, repository);
        const lookup = { question, expected, budget, toolbox: NO_TOOLS };
        const task = setup.memory && notes ? recallTask(lookup, notes, setup.memory) : lookupTask(lookup);
        return { ...task, open };
      }
      const task = await visibleTask(written, repository);
      return { ...task, budget: { ...task.budget, ...setup.budget } };
    }),
  );
}
