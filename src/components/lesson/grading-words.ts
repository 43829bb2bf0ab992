import { gradeAnswer, normaliseAnswer } from "../../trace/answer.ts";

export function describeGrading(answer: string, expected: string): string {
  const [given, wanted] = [normaliseAnswer(answer), normaliseAnswer(expected)];
  if (given === "") return "✗ Fails. The answer is empty.";
  return gradeAnswer(answer, expected)
    ? `✓ Passes. The grader reads both as “${given}”.`
    : `✗ Fails. The grader compares “${given}” with “${wanted}”.`;
}
