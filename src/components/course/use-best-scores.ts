import { type BestScore, bestScores, listBestScores } from "../../storage/progress/best-scores.ts";
import { useStored } from "../data/use-stored.ts";
import { isInUse } from "../repository/active.ts";
import { useRepositories } from "../repository/use-repository.ts";

/** The best Submits on the repository that is in use. */
export function useBestScores(problem?: string): BestScore[] {
  const repositories = useRepositories();
  const scores = useStored(bestScores, () => listBestScores(problem), [problem]) ?? [];
  return scores.filter((score) => repositories && isInUse(repositories, score));
}
