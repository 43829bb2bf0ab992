import type { FinishedRun, Grade } from "../engine/task.ts";
import { ANSWER_CHECK, gradeAnswer, normaliseAnswer } from "../trace/answer.ts";

const MAX_QUOTED = 120;

function whyWrong(answer: string, expected: string): string {
  const graded = normaliseAnswer(answer);
  if (graded === "") return "The answer is empty.";
  const quoted = graded.length > MAX_QUOTED ? `${graded.slice(0, MAX_QUOTED)}…` : graded;
  return `The answer's last line reads “${quoted}”, but “${expected}” was expected.`;
}

/** The answer's last line is the expected value. */
export function exactAnswer(expected: string, { answer }: FinishedRun): Grade {
  const passed = gradeAnswer(answer ?? "", expected);
  const reason = passed ? `The answer is “${expected}”.` : whyWrong(answer ?? "", expected);
  return { name: ANSWER_CHECK, passed, reason };
}
