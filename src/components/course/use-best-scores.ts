import { type BestScore, bestScores, listBestScores } from "../../storage/best-scores.ts";
import { useStored } from "../data/use-stored.ts";
import { useRepository } from "../repository/use-repository.ts";

/** The best Submits on the repository that is in use. */
export function useBestScores(problem?: string): BestScore[] {
  const id = useRepository()?.id;
  const scores = useStored(bestScores, () => listBestScores(problem), [problem]) ?? [];
  return scores.filter(({ repository }) => repository === id);
}
