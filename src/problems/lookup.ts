import { RUN } from "../engine/stages.ts";
import type { Grade, Task } from "../engine/task.ts";
import { exactAnswer } from "../graders/exact-answer.ts";
import type { Script } from "../models/script.ts";
import type { Budget, Trace } from "../trace/events.ts";
import { type Toolbox, type ToolWorld, toolWorld } from "../worlds/tools.ts";

export interface Lookup {
  question: string;
  expected: string;
  budget: Budget;
  /** It must keep no state: every try shares it. */
  toolbox: Toolbox;
  /** A rule of the problem, judged once the task has ended. Returns what was broken, if anything. */
  rule?: ((trace: Trace) => string | null) | undefined;
}

export function lookupScript({ question, expected, toolbox }: Lookup): Script {
  return { question, answer: expected, tools: toolbox.schemas.map((schema) => schema.function.name) };
}

/** A question with one right answer, and tools that only read. */
export function lookupTask(lookup: Lookup): Task<ToolWorld> {
  const { question, expected, budget, toolbox, rule } = lookup;
  return {
    prompt: question,
    expected,
    budget,
    open: () => ({ world: toolWorld(toolbox), script: lookupScript(lookup) }),
    stages: [RUN],
    grade(_world, run) {
      const broken = rule?.(run.trace);
      const answer: Grade = { ...exactAnswer(expected, run), failsAs: "wrong_answer" };
      return broken ? [{ name: "the rule", passed: false, reason: broken, failsAs: "rule" }] : [answer];
    },
  };
}
