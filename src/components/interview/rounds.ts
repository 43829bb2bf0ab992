import type { Swap } from "../../problems/interview/hunt-faults.ts";
import type { Answer, Rehearsal } from "../../storage/progress/rehearsals.ts";
import { address } from "../address.ts";
import type { FollowUp, Runnable } from "../workbench/problem-content.ts";
import type { ListedDrill } from "./drills.ts";

export const FORMATS = {
  build: { name: "Build", minutes: 45 },
  hunt: { name: "Bug hunt", minutes: 30 },
  traces: { name: "Read the trace", minutes: 10 },
};

/** One page under `/interview/`: a format or, in Build, one of its briefs. */
export interface Round {
  id: string;
  format: keyof typeof FORMATS;
  title: string;
  summary: string;
  /** How many stages or drills it has. */
  parts: number;
}

export interface ProblemLink {
  id: string;
  title: string;
}

/** What a stage, a fault or a drill leaves for the debrief. */
export interface Takeaway {
  followUps: FollowUp[];
  revisit: ProblemLink[];
}

export interface Stage extends Takeaway {
  title: string;
  runnable: Runnable;
  reference: string;
}

export interface HuntFault extends Swap, Takeaway {
  name: string;
  title: string;
  symptomHtml: string;
  explanationHtml: string;
}

/** Build, or a bug hunt: that has one stage, whose reference is the harness without its faults. */
export interface CodeContent {
  round: Round;
  stages: Stage[];
  /** All that a seed can draw from. Build has none. */
  faults: HuntFault[];
}

export interface TraceContent {
  round: Round;
  drills: ListedDrill[];
  /** By problem. */
  takeaways: Record<string, Takeaway>;
}

export const roundAddress = (round: string, query = ""): string => address(`interview/${round}/${query}`);

export const limitOf = ({ format }: Round): number => FORMATS[format].minutes * 60_000;

/** Such as "7:05". */
export function clockText(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export const isRight = ({ rightStep, rightCause }: Answer): boolean => rightStep && rightCause;

/** How far a rehearsal got, in a few words. */
export function progressText({ format, parts }: Round, { cleared, answers, drawn }: Rehearsal): string {
  if (format === "traces") return `${answers.filter(isRight).length} of ${drawn.length} right`;
  if (format === "hunt") return cleared.length > 0 ? "Every fault mended" : "Not every fault mended";
  return `${cleared.length} of ${parts} stages cleared`;
}
