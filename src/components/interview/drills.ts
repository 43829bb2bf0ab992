import { seeded } from "../../basics/seeded.ts";
import type { TaskResult } from "../../trace/events.ts";
import type { PackedTask } from "../../trace/packing.ts";

export const DRILLS_IN_A_ROUND = 10;

export interface ListedDrill {
  id: string;
  /** The problem whose near miss made the run. */
  problem: string;
  /** The id of the right choice. */
  cause: string;
}

/** One failed run, and the two questions about it. */
export interface Drill extends ListedDrill {
  /** The first step that went wrong. */
  step: number;
  choices: { id: string; text: string }[];
  /** The near miss. Its comments name its fault, so it is shown only with the answer. */
  source: string;
  task: PackedTask;
}

/** Each next drill is one whose problem and cause have come up least so far. */
export function drawDrills(listed: readonly ListedDrill[], seed: number): ListedDrill[] {
  const left = seeded("drills", seed).shuffled(listed);
  const drawn: ListedDrill[] = [];
  const repeats = ({ problem, cause }: ListedDrill) =>
    drawn.reduce((sum, one) => sum + Number(one.problem === problem) + Number(one.cause === cause), 0);
  while (left.length > 0 && drawn.length < DRILLS_IN_A_ROUND) {
    const scores = left.map(repeats);
    drawn.push(...left.splice(scores.indexOf(Math.min(...scores)), 1));
  }
  return drawn;
}

/** What was injected into a reply, and the simulator's reason for it, would often name the cause. */
export function withoutAsides(task: TaskResult): TaskResult {
  const trace = task.trace.map((event) => {
    if (event.type !== "model") return event;
    const { injected, reason, ...reply } = event.reply;
    return { ...event, reply };
  });
  return { ...task, trace };
}
