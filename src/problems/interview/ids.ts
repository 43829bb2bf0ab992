export const BRIEFS = ["coding", "support", "research"] as const;
export type Brief = (typeof BRIEFS)[number];

export const STAGE_COUNT = 4;
export const HUNT_ID = "hunt";

/** The id of the problem that grades a stage. Stages count from 1. */
export const stageId = (brief: Brief, stage: number): string => `${brief}-${stage}`;
