import type { Score } from "../../engine/score.ts";

/** What the build hands to the page. Fields that end in `Html` come from the course's own Markdown. */
export interface ProblemContent {
  id: string;
  /** The fault that the problem is about, in a sentence. */
  summary: string;
  starter: string;
  /** How the starter's Run went, in a problem that has checks. */
  starterChecks: Score["checks"];
  solution: string;
  hintsHtml: string[];
  modelAnswerHtml: string;
  followUps: { questionHtml: string; answerHtml: string }[];
  visibleCount: number;
  hiddenCount: number;
  maxTokens: number;
  bar: number;
  /** The main solution's Submit, on the practice model and the built-in repository. */
  par: Score;
  next?: { label: string; href: string };
}
