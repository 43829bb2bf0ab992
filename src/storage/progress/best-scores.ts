import { isCount } from "../../basics/is-count.ts";
import { Collection } from "../store/collection.ts";
import { isFlag, isText, shape } from "../store/shape.ts";

/** The best Submit of one problem, on one model and one repository. */
export interface BestScore {
  problem: string;
  model: string;
  /** The repository's id. */
  repository: string;
  passed: number;
  total: number;
  solved: boolean;
  /** Summed over the tasks. */
  steps: number;
  tokens: number;
  /** When it was reached, in milliseconds since 1970. */
  at: number;
}

const share = ({ passed, total }: BestScore) => passed / (total || 1);

function better(a: BestScore, b: BestScore): BestScore {
  const lead =
    +b.solved - +a.solved || share(b) - share(a) || a.tokens - b.tokens || a.steps - b.steps || a.at - b.at;
  return lead > 0 ? b : a;
}

export const bestScores = new Collection<BestScore>({
  name: "best-scores",
  version: 1,
  schema: shape<BestScore>({
    problem: isText,
    model: isText,
    repository: isText,
    passed: isCount,
    total: isCount,
    solved: isFlag,
    steps: isCount,
    tokens: isCount,
    at: isCount,
  }),
  merge: better,
});

export function offerScore({
  problem,
  model,
  repository,
  passed,
  total,
  solved,
  steps,
  tokens,
  at,
}: BestScore): Promise<boolean> {
  const score = { problem, model, repository, passed, total, solved, steps, tokens, at };
  const key = [problem, model, repository].map(encodeURIComponent).join("/");
  return bestScores.update(key, (best) => better(best ?? score, score));
}

/** Of one problem, or of all. */
export async function listBestScores(problem?: string): Promise<BestScore[]> {
  return (await bestScores.entries(problem && `${problem}/`)).map(([, score]) => score);
}
