import { NO_PYTHON } from "../../../src/engine/play-task.ts";
import type { Task } from "../../../src/engine/task.ts";
import type { Lookup } from "../../../src/problems/lookup.ts";
import type { ToolWorld } from "../../../src/worlds/tools.ts";

/** A drawn task, with the tools of its world in reach. */
export async function asLookup(task: Task): Promise<Lookup> {
  const { toolbox } = (await task.open(NO_PYTHON)).world as ToolWorld;
  return { question: task.prompt, expected: task.expected, budget: task.budget, toolbox };
}
