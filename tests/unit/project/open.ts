import type { Files } from "../../../src/repo/repository.ts";
import { nodeInterpreters } from "../../../src/workers/node/interpreters.ts";
import { projectTools } from "../../../src/worlds/project/tools.ts";
import { openProject } from "../../../src/worlds/project/world.ts";

export const surroundings = { interpreters: nodeInterpreters(), signal: new AbortController().signal };

export async function open(files: Files) {
  const { project } = await openProject(files, surroundings);
  const tools = projectTools(project);
  return {
    project,
    tools,
    call: async (name: string, args: unknown = {}) => (await tools.call(name, args)).text,
  };
}
