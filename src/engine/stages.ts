import type { Budget } from "../trace/events.ts";
import type { Stage } from "./task.ts";

/** What the driver `task` turns into Python's `Task`. */
export interface TaskInput {
  question: string;
  session: number;
  budget: Budget;
  needsAnswer: boolean;
}

export function taskInput(question: string, session: number, budget: Budget, needsAnswer = true): TaskInput {
  return { question, session, budget, needsAnswer };
}

/** `run(task)`, with the task's prompt as its question. */
export const RUN: Stage = {
  answers: true,
  begin({ number, task: { prompt, budget }, session }) {
    if (number > 1) session.trace.push({ type: "session", session: number, question: prompt });
    return { driver: "task", input: taskInput(prompt, number, budget) };
  },
};
