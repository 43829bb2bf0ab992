import type { Surroundings, World } from "../../engine/task.ts";
import type { Files } from "../../repo/repository.ts";
import { toolService } from "../tools.ts";
import { Project } from "./project.ts";
import { pytestOn } from "./pytest.ts";
import { projectTools } from "./tools.ts";

/** Enough for a harness that looks at every file after each of the model's calls. */
export const MAX_PROJECT_CALLS = 500;

/** A small Python package, tools that change it, and real pytest. */
export interface ProjectWorld extends World {
  project: Project;
}

/** Rejects if pytest cannot be loaded, before the model has cost anything. */
export async function openProject(
  files: Files,
  { interpreters, signal }: Surroundings,
  without: string[] = [],
): Promise<ProjectWorld> {
  const pytest = pytestOn(interpreters);
  await pytest.ready();
  const project = new Project(files, pytest, signal);
  return { project, services: { tools: toolService(projectTools(project, without), MAX_PROJECT_CALLS) } };
}
