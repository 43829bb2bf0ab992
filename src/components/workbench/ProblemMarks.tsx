import { SolvedMarks } from "./SolvedMarks.tsx";
import { useBestScores } from "./use-best-scores.ts";

export function ProblemMarks({ problem }: { problem: string }) {
  return <SolvedMarks scores={useBestScores(problem)} />;
}
