import { inWords } from "../../basics/in-words.ts";
import { PRACTICE_MODEL } from "../../models/chat.ts";
import type { BestScore } from "../../storage/progress/best-scores.ts";
import { type HelpSeen, NO_HELP } from "../../storage/progress/help-seen.ts";
import type { Chapter } from "../course/chapters.ts";
import type { CoursePage } from "../course/course-pages.ts";

/** What a learner can do once a chapter is done. */
export const SKILLS: Record<Chapter, string> = {
  "The loop": "Turn a model and some tools into an agent.",
  Context: "Keep a long run within its token budget.",
  Evals: "Tell a good run from a lucky one.",
  Tools: "Design tools that a model uses well, and catch those that fail.",
  Memory: "Carry what matters from one session to the next.",
  "Agents that act": "Let an agent change files, and check its work.",
  "Side effects": "Make an action happen once, through timeouts and crashes.",
  Safety: "Limit in code what an agent can be talked into.",
  "The wire": "Handle a provider's errors, streams and cache.",
  Scale: "Do work that is too big for one context.",
  Measuring: "Tell a real gain from noise, and test a judge.",
  Interview: "Do all of this against a clock, with no hints.",
};

export interface Skill {
  chapter: string;
  can: string | undefined;
  steps: CoursePage[];
}

export interface SubmittedProblem {
  page: CoursePage;
  /** The models on which it is solved. */
  solvedOn: string[];
  best: BestScore;
  help: HelpSeen;
}

export function submittedProblems(
  pages: CoursePage[],
  scores: BestScore[],
  help: Map<string, HelpSeen>,
): SubmittedProblem[] {
  return pages.flatMap((page) => {
    const own = scores.filter(({ problem }) => page.path === `problems/${problem}`);
    const [best] = own.toSorted((a, b) => b.passed - a.passed);
    if (!best) return [];
    const solvedOn = [...new Set(own.filter(({ solved }) => solved).map(({ model }) => model))];
    return { page, solvedOn, best, help: help.get(best.problem) ?? NO_HELP };
  });
}

export const isSolved = ({ solvedOn }: SubmittedProblem): boolean => solvedOn.length > 0;

export const isOnRealModel = ({ solvedOn }: SubmittedProblem): boolean =>
  solvedOn.some((model) => model !== PRACTICE_MODEL);

export const wasHelped = ({ help }: SubmittedProblem): boolean => help.hints > 0 || help.solution;

export function helpText({ help: { hints, solution } }: SubmittedProblem): string {
  if (solution) return "Solution shown";
  return hints === 1 ? "1 hint" : `${hints || "No"} hints`;
}

export function resultText({ solvedOn, best }: SubmittedProblem): string {
  if (solvedOn.length === 0) return `Not solved yet: best ${best.passed} of ${best.total}`;
  const names = solvedOn.map((model) => (model === PRACTICE_MODEL ? "the practice model" : model));
  return `Solved on ${inWords(names)}`;
}
