import { PRACTICE_MODEL } from "../../models/chat.ts";
import { bestScores, listBestScores } from "../../storage/progress/best-scores.ts";
import { lessonProgress } from "../../storage/progress/lesson-progress.ts";
import { repositoryChoice } from "../../storage/settings/repository.ts";
import { isInUse, readRepositories } from "../repository/active.ts";
import { benchMark, onBenchMarkChange } from "./bench-mark.ts";

export interface Mark {
  done: boolean;
  /** Says it in words. */
  label: string;
  /** When the page was last worked on, where that is known. */
  at?: number;
}

/** By the page's path. A page that the learner has not worked on has no mark. */
export type Marks = ReadonlyMap<string, Mark>;

async function scoresInUse() {
  const scores = await listBestScores();
  const repositories = scores.length > 0 && (await readRepositories().catch(() => undefined));
  return scores.filter((score) => repositories && isInUse(repositories, score));
}

async function readMarks(): Promise<Marks> {
  const [lessons, scores] = await Promise.all([lessonProgress.entries(), scoresInUse()]);
  const marks = new Map<string, Mark>();
  for (const [path, { done, passed, visitedAt: at }] of lessons) {
    if (done) marks.set(path, { done, label: "Done", at });
    else if (passed.length > 0) marks.set(path, { done, label: "Started", at });
  }
  for (const [problem, own] of Map.groupBy(scores, ({ problem }) => problem)) {
    const solvedOn = own.filter(({ solved }) => solved);
    const model = solvedOn.some(({ model }) => model !== PRACTICE_MODEL)
      ? "a real model"
      : "the practice model";
    const done = solvedOn.length > 0;
    const at = Math.max(...own.map(({ at }) => at));
    marks.set(`problems/${problem}`, { done, label: done ? `Solved on ${model}` : "Started", at });
  }
  const bench = await benchMark();
  if (bench) marks.set("memory-bench", bench);
  return marks;
}

/** Calls back now, and whenever progress is made in any tab. */
export function watchMarks(show: (marks: Marks) => void): void {
  let latest = 0;
  const refresh = () => {
    const mine = ++latest;
    void readMarks().then((marks) => mine === latest && show(marks));
  };
  lessonProgress.onChange(refresh);
  bestScores.onChange(refresh);
  repositoryChoice.onChange(refresh);
  onBenchMarkChange(refresh);
  // A page that comes back from the browser's history has missed every change since it left.
  addEventListener("pageshow", ({ persisted }) => persisted && refresh());
  refresh();
}
