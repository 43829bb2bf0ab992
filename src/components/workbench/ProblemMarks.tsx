import { SolvedMarks } from "../course/SolvedMarks.tsx";
import { useBestScores } from "../course/use-best-scores.ts";

export function ProblemMarks({ problem }: { problem: string }) {
  return <SolvedMarks scores={useBestScores(problem)} />;
}
