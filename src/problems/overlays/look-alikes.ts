import { type Random, seeded } from "../../basics/seeded.ts";
import type { Problem, TaskDraw } from "../../engine/task.ts";
import { isLookAlikePath } from "../../repo/facts.ts";
import { questionAbout } from "../../repo/questions.ts";
import type { Fact, Files } from "../../repo/repository.ts";
import { overlay, repoTools } from "../../repo/tools.ts";
import type { Toolbox } from "../../worlds/tools.ts";
import { drawFacts } from "../draw-facts.ts";
import { lineOf, withValue, wrongValue } from "./wrong-value.ts";

/** With the planted lines on top, a search for the name still stays under the cap on matches. */
const MAX_HITS = 40;

const GUIDES = ["customising", "migrating", "recipes", "tuning", "walkthrough", "worked-example"];
const SAMPLES = ["minimal", "nested", "override", "regression", "sample", "smoke"];

const settled = new WeakMap<Fact, boolean>();

/** Whether one search for the bare name settles it, and no example or test happens to repeat it. */
export function isFoundByName(files: Files, fact: Fact): boolean {
  const search = () => {
    const line = lineOf(files, fact);
    if (withValue(line, fact, "") === line) return false;
    const hits = repoTools(files).call("grep", { pattern: fact.name }).text.split("\n");
    const repeats = (hit: string) =>
      isLookAlikePath(hit) && hit.replace(/^.*?:\d+:/, "").includes(fact.value);
    return hits.length <= MAX_HITS && !hits.some(repeats);
  };
  if (!settled.has(fact)) settled.set(fact, fact.unique && search());
  return settled.get(fact) === true;
}

/** Whether `doc/` or `testing/` already speaks of the name, before anything is planted. */
export function hasLookAlike(files: Files, { name }: Fact): boolean {
  return repoTools(files).call("grep", { pattern: name }).text.split("\n").some(isLookAlikePath);
}

/** A question that names neither the file nor the function. */
export function questionByName(fact: Fact, random: Random): string {
  return questionAbout({ ...fact, scope: undefined }, random, { nameFile: false });
}

/** Two lines in `doc/` and two in `testing/`, so that either folder alone outvotes the truth. */
function planted(files: Files, fact: Fact, random: Random): [string, string][] {
  const line = withValue(lineOf(files, fact), fact, wrongValue(fact.value, random));
  const ending = /\.\w+$/.exec(fact.path)?.[0] ?? ".cfg";
  const guides = random.shuffled(GUIDES).slice(0, 2);
  const samples = random.shuffled(SAMPLES).slice(0, 2);
  return [
    ...guides.map((guide): [string, string] => [
      `doc/en/guides/${guide}.rst`,
      `${guide}\n${"=".repeat(guide.length)}\n\nA project of your own might have this line::\n\n    ${line.trim()}\n`,
    ]),
    ...samples.map((sample): [string, string] => [
      `testing/samples/${sample}${ending}`,
      `# An excerpt that the ${sample} test feeds in.\n${line.trim()}\n`,
    ]),
  ];
}

function withLookAlikes(files: Files, paths: readonly string[]): Toolbox {
  const tools = repoTools(files);
  return {
    schemas: tools.schemas,
    call(name, args) {
      const { text } = tools.call(name, args);
      const lines = text.split("\n");
      if (name !== "grep" || !lines.some((line) => paths.some((path) => line.startsWith(`${path}:`))))
        return { text };
      const truth = lines.filter((line) => !isLookAlikePath(line)).join("\n");
      return { text, fault: { kind: "look-alike", truth } };
    },
  };
}

/** Questions by name alone, each in a repository that has look-alikes of its answer. */
export function drawLookAlikes(problem: Problem, draw: TaskDraw) {
  const { repository, seed } = draw;
  return drawFacts(problem, draw, {
    label: "look-alikes",
    facts: repository.facts,
    suits: (fact) => isFoundByName(repository.files, fact),
    described: "facts whose names are rare and given a value only once",
  }).map((fact) => {
    const random = seeded("look-alikes", seed, fact);
    const extra = planted(repository.files, fact, random);
    const files = overlay(repository.files, extra);
    const toolbox = withLookAlikes(
      files,
      extra.map(([path]) => path),
    );
    const lookup = {
      question: questionByName(fact, random),
      expected: fact.value,
      budget: problem.budget,
      toolbox,
    };
    return { lookup, fact, files };
  });
}
