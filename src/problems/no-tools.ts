import type { Toolbox } from "../engine/task.ts";

export const NO_TOOLS: Toolbox = { schemas: [], call: () => ({ text: "ERROR: this task has no tools." }) };
