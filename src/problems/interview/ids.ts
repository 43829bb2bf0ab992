export const BRIEFS = ["coding", "support", "research"] as const;
export type Brief = (typeof BRIEFS)[number];

export const STAGE_COUNT = 4;
export const HUNT_ID = "hunt";

/** The id of the problem that grades a stage. Stages count from 1. */
export const stageId = (brief: Brief, stage: number): string => `${brief}-${stage}`;

/** Which stage of its brief a problem grades. Absent for any other problem. */
export function stageNumber(problem: string): number | undefined {
  const [brief, stage] = problem.split("-");
  return BRIEFS.includes(brief as Brief) ? Number(stage) : undefined;
}
