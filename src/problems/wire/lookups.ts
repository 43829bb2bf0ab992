/** Plain lookups, for problems in which the provider is at fault. */
import { type Random, seeded } from "../../basics/seeded.ts";
import type { Problem, TaskDraw } from "../../engine/task.ts";
import { questionAbout } from "../../repo/questions.ts";
import { overlay, repoTools } from "../../repo/tools.ts";
import { drawFacts, factsInOrdinaryFiles } from "../draw-facts.ts";
import type { Lookup } from "../lookup.ts";
import { BIRDS, COLOURS, code } from "../overlays/invented-names.ts";
import { keptElsewhere } from "../overlays/kept-elsewhere.ts";

export interface Drawn<Faults> {
  lookup: Lookup;
  /** The file that the question names. */
  path: string;
  faults: Faults;
}

/** The faults of one kind of task. A `long` task has a further step, and a value that comes in several pieces. */
export type Kind<Faults> = (random: Random) => Faults & { long?: boolean };

/** The kinds take turns, so that each comes up as often as the others on every seed. */
export function drawLookups<Faults>(
  problem: Problem,
  draw: TaskDraw,
  kinds: Kind<Faults>[],
): Drawn<Faults>[] {
  const { id, budget } = problem;
  const { files } = draw.repository;
  const facts = drawFacts(problem, draw, { label: id, ...factsInOrdinaryFiles(draw.repository) });
  return facts.map((fact, index) => {
    const random = seeded(id, draw.seed, fact);
    const faults = (kinds[index % kinds.length] as Kind<Faults>)(random);
    const long = [random.pick(COLOURS), random.pick(BIRDS), code(random), random.int(10, 99)].join("-");
    const moved = faults.long
      ? keptElsewhere({ ...fact, value: long }, { detour: false }, random)
      : undefined;
    const asked = moved?.fact ?? fact;
    const question = questionAbout(asked, random, { nameFile: true });
    const toolbox = repoTools(moved ? overlay(files, moved.files) : files);
    return { lookup: { question, expected: asked.value, budget, toolbox }, path: asked.path, faults };
  });
}
