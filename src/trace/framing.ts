import type { TaskResult } from "./events.ts";

/** How the views speak of a task. Only this file tells a question from a job, or from an evaluator's task. */
export interface Framing {
  answerLabel: string;
  passedText: string;
  /** How the answer was graded. */
  grading: string;
  /** Another harness's run that the task is about. The step views show its steps. */
  subject?: { run: TaskResult; ownTitle: string; title: string; ruling: string };
}

/** A task that allows no step is plain code's work. */
export const allowsModel = ({ budget }: Pick<TaskResult, "budget">): boolean => budget.maxSteps > 0;

export function framingOf({
  judged,
  checks,
  expected,
  budget,
}: Pick<TaskResult, "judged" | "checks" | "expected" | "budget">): Framing {
  if (judged) {
    return {
      answerLabel: "Your verdict",
      passedText: "Your verdict agrees with the rubric.",
      grading: judged.why,
      subject: {
        run: judged.run,
        ownTitle: "Your evaluator",
        title: "The run that it judged",
        ruling: `The rubric gives ${expected}.`,
      },
    };
  }
  if (!allowsModel({ budget })) {
    return {
      answerLabel: "Your verdict",
      passedText: "Your verdict agrees with the truth.",
      grading: "The case is simulated, so the truth is known.",
    };
  }
  return {
    answerLabel: "Returned",
    passedText: checks ? "Every check held, within the budget." : "The right answer, within the budget.",
    grading:
      "Only the last line counts. Letter case, a closing full stop and quotes around it do not matter.",
  };
}

/** The result whose requests the step views show. */
export const steppedThrough = (task: TaskResult): TaskResult => framingOf(task).subject?.run ?? task;
