import type { Problem } from "../engine/task.ts";

/** Found by name, so that a new problem needs no entry in any list. */
export async function loadProblem(id: string): Promise<Problem> {
  return (await import(`./definitions/${id}.ts`)).default;
}
