import type { Problem } from "../engine/task.ts";

/** Found by name, so that a new problem needs no entry in any list. An interview's stages are problems too. */
export async function loadProblem(id: string): Promise<Problem> {
  if (/^\d/.test(id)) return (await import(`./definitions/${id}.ts`)).default;
  const [round, stage = 1] = id.split("-");
  return (await import(`./interview/rounds/${round}.ts`)).default[Number(stage) - 1];
}
