import { type Random, seeded } from "../../basics/seeded.ts";
import type { TaskDraw } from "../../engine/task.ts";
import { type Bug, bundledPackages, type Package } from "../../worlds/project/packages.ts";

export interface Drawn {
  from: Package;
  bug: Bug;
  /** The package's other bugs that this draw may use. */
  others: Bug[];
}

export interface BugDraw {
  random: Random;
  /** A bug that fits and has not been taken. No bug is in both a visible and a hidden draw. */
  take(fits?: (drawn: Drawn) => boolean): Drawn;
}

export async function drawBugs(problem: string, { seed, hidden }: TaskDraw): Promise<BugDraw> {
  const random = seeded(problem, seed, hidden);
  const left = random.shuffled(
    (await bundledPackages()).flatMap((from) => {
      const bugs = hidden ? from.hidden : from.visible;
      return bugs.map((bug) => ({ from, bug, others: bugs.filter((other) => other !== bug) }));
    }),
  );
  return {
    random,
    take(fits = () => true) {
      const at = left.findIndex(fits);
      if (at < 0) throw new Error(`The bundled packages have too few bugs for problem ${problem}.`);
      return left.splice(at, 1)[0] as Drawn;
    },
  };
}

/** `{ a: 2, b: 1 }` is `["a", "a", "b"]`. */
export function repeated<Kind extends string>(counts: Record<Kind, number>): Kind[] {
  return (Object.keys(counts) as Kind[]).flatMap((kind) => Array<Kind>(counts[kind]).fill(kind));
}
