/** The bench is done once a run passes more than this share of its tests. */
export const GOAL_PERCENT = 90;
