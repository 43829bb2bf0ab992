import type { Score } from "../../engine/score.ts";

/** What Run and Submit need to know of a problem, or of one stage of an interview. */
export interface Runnable {
  id: string;
  /** Whose list its attempts are kept in: the problem's own id, or a rehearsal's. */
  owner: string;
  /** The fault that the problem is about, in a sentence. */
  summary: string;
  visibleCount: number;
  hiddenCount: number;
  maxTokens: number;
  bar: number;
  /** The main solution's Submit, on the practice model and the built-in repository. */
  par: Score;
}

export interface FollowUp {
  questionHtml: string;
  answerHtml: string;
}

/** What the build hands to the page. Fields that end in `Html` come from the course's own Markdown. */
export interface ProblemContent extends Runnable {
  starter: string;
  /** How the starter's Run went, in a problem that has checks. */
  starterChecks: Score["checks"];
  solution: string;
  hintsHtml: string[];
  modelAnswerHtml: string;
  followUps: FollowUp[];
  next?: { label: string; href: string };
}
