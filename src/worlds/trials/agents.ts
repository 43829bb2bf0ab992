/** Two flaky agents on a sample of tasks. Which is better over all such tasks is known by construction. */
import type { Random } from "../../basics/seeded.ts";

export const POOL_SIZE = 120;

/** Each task's chance of being passed, for each agent. */
export type Chances = Record<"a" | "b", number[]>;

const EASY_SHARE = 0.5;
/** Of tasks on which an agent's own strengths count, and not the task's difficulty. */
const PERSONAL_SHARE = 0.5;
const [WEAK, STRONG] = [0.08, 0.92];

/** Over all tasks, B passes `gain` more of its trials than A does. On the sample it only roughly does. */
export function drawChances(random: Random, gain: number): Chances {
  const lead = gain / (STRONG - WEAK) / PERSONAL_SHARE / 2;
  const chances: Chances = { a: [], b: [] };
  for (let task = 0; task < POOL_SIZE; task++) {
    const personal = random.float() < PERSONAL_SHARE;
    const easy = random.float() < EASY_SHARE;
    for (const [agent, edge] of [
      ["a", -lead],
      ["b", lead],
    ] as const) {
      const suits = personal ? random.float() < EASY_SHARE + edge : easy;
      chances[agent].push((suits ? STRONG : WEAK) + (random.float() - 0.5) * 0.1);
    }
  }
  return chances;
}
