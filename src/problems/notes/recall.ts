import { RUN, taskInput } from "../../engine/stages.ts";
import type { Stage, Task } from "../../engine/task.ts";
import { type MemoryWorld, withMemory } from "../../worlds/memory.ts";
import { type ToolWorld, toolWorld } from "../../worlds/tools.ts";
import { type Lookup, lookupScript, lookupTask } from "../lookup.ts";

type RecallWorld = ToolWorld & MemoryWorld;

const ASK: Stage<RecallWorld> = {
  answers: true,
  begin(start) {
    start.world.memory.readOnly = true;
    return RUN.begin(start);
  },
};

/** `run` gets the notes as session 1, and then the question, with nothing left but a read-only `memory`. */
export function recallTask(lookup: Lookup, notes: string, maxCharacters: number): Task<RecallWorld> {
  const tell: Stage = {
    answers: false,
    begin({ number, task, session }) {
      session.trace.push({ type: "session", session: number, question: notes });
      return { driver: "task", input: taskInput(notes, number, task.budget, false) };
    },
  };
  return {
    ...lookupTask(lookup),
    open: () => ({
      world: withMemory(toolWorld(lookup.toolbox), maxCharacters),
      script: lookupScript(lookup),
    }),
    stages: [tell, ASK],
  };
}
