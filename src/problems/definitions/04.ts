import { seeded } from "../../basics/seeded.ts";
import type { Problem } from "../../engine/task.ts";
import { AS_WRITTEN } from "../../repo/questions.ts";
import type { Files } from "../../repo/repository.ts";
import { repoTools } from "../../repo/tools.ts";
import { LOOKUP_DETECTORS } from "../../trace/detectors/sets.ts";
import type { Toolbox } from "../../worlds/tools.ts";
import { drawFacts } from "../draw-facts.ts";
import { lookupTask } from "../lookup.ts";
import { FEWEST_RECORDS, MOST_RECORDS, trailOfRecords } from "../overlays/records.ts";

const PHRASINGS = [
  (name: string, start: string) =>
    `Following the trail of records that starts at \`${start}\`, what is the value of \`${name}\`?`,
  (name: string, start: string) =>
    `What is \`${name}\` set to at the end of the chain of records that starts at \`${start}\`?`,
];

/** With a search or a listing, nobody would need to follow the trail. */
function readingOnly(files: Files): Toolbox {
  const tools = repoTools(files);
  return {
    schemas: tools.schemas.filter((schema) => schema.function.name === "read_file"),
    call: (name, args) =>
      name === "read_file"
        ? tools.call(name, args)
        : { text: "ERROR: no such tool. The only tool in this problem is read_file." },
  };
}

const problem: Problem = {
  id: "04",
  usesRepository: true,
  budget: { maxSteps: 24, maxTokens: 30_000, maxSeconds: 120 },
  visibleCount: 3,
  hiddenCount: 24,
  bar: 0.85,
  detectors: LOOKUP_DETECTORS,
  figures: { fewestRecords: FEWEST_RECORDS, mostRecords: MOST_RECORDS },
  drawTasks(draw) {
    const { facts } = draw.repository;
    return drawFacts(problem, draw, { label: "04", facts, described: "facts" }).map((fact) => {
      const random = seeded("04", draw.seed, fact);
      const { start, files } = trailOfRecords(fact, random);
      return lookupTask({
        question: `${random.pick(PHRASINGS)(fact.name, start)} ${AS_WRITTEN}`,
        expected: fact.value,
        budget: problem.budget,
        toolbox: readingOnly(files),
      });
    });
  },
};

export default problem;
