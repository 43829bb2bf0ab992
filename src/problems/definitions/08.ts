import { seeded } from "../../basics/seeded.ts";
import type { Problem, TaskDraw } from "../../engine/task.ts";
import type { Fact, Files } from "../../repo/repository.ts";
import { overlay } from "../../repo/tools.ts";
import { LOOKUP_DETECTORS } from "../../trace/detectors/sets.ts";
import type { Trace } from "../../trace/events.ts";
import { drawFacts } from "../draw-facts.ts";
import { lookupTask } from "../lookup.ts";
import { BIRDS, COLOURS } from "../overlays/invented-names.ts";
import { hasLookAlike, isFoundByName, questionByName } from "../overlays/look-alikes.ts";
import { drawProfiles } from "../overlays/profiles.ts";
import { withValue, wrongValue } from "../overlays/wrong-value.ts";
import { messyToolbox } from "../toolboxes/messy.ts";
import { MESSY_TOOLS } from "../toolboxes/messy-tools.ts";

const MAX_TOOLS = 5;
/** Of each of the three kinds of question. */
const EACH = { visibleCount: 1, hiddenCount: 10 };

function tooManyTools(trace: Trace): string | null {
  for (const event of trace) {
    if ((event.type === "model" || event.type === "unsent") && event.request.tools.length > MAX_TOOLS) {
      return `Step ${event.step} offered ${event.request.tools.length} tools; the limit is ${MAX_TOOLS}.`;
    }
  }
  return null;
}

/** The files as an old index remembers them: every asked value has changed since. */
function longAgo(files: Files, facts: readonly Fact[], seed: number): Files {
  const changed = new Map<string, string>();
  for (const fact of facts) {
    const lines = (changed.get(fact.path) ?? files.get(fact.path) ?? "").split("\n");
    const old = withValue(
      lines[fact.line - 1] ?? "",
      fact,
      wrongValue(fact.value, seeded("index", seed, fact)),
    );
    changed.set(fact.path, lines.with(fact.line - 1, old).join("\n"));
  }
  return overlay(files, changed);
}

function ownership(seed: number, path: string) {
  const random = seeded("owner", seed, path);
  const [owner, previous] = random.shuffled(BIRDS).map((bird) => `team-${random.pick(COLOURS)}-${bird}`);
  return { owner: owner as string, previous: previous as string };
}

function ownerQuestions(draw: TaskDraw) {
  const paths = [...draw.repository.files.keys()].filter((path) => /^[^\s`\p{C}][^`\p{C}]*\.py$/u.test(path));
  const facts = paths.map((path) => ({ path, name: "owner" }));
  return drawFacts(EACH, draw, { label: "owners", facts, described: "Python files" }).map(
    ({ path }, index) => ({
      question: `${index % 2 ? "Who owns" : "Who is the owner of"} \`${path}\`? Give the team's name as it is written.`,
      expected: ownership(draw.seed, path).owner,
    }),
  );
}

const problem: Problem = {
  id: "08",
  usesRepository: true,
  budget: { maxSteps: 10, maxTokens: 12_000, maxSeconds: 60 },
  visibleCount: 3 * EACH.visibleCount,
  hiddenCount: 3 * EACH.hiddenCount,
  bar: 0.85,
  detectors: LOOKUP_DETECTORS,
  figures: { tools: MESSY_TOOLS.length, maxTools: MAX_TOOLS },
  drawTasks(draw) {
    const { repository, seed } = draw;
    const facts = drawFacts(EACH, draw, {
      label: "08",
      facts: repository.facts,
      // Look-alikes are another problem's lesson.
      suits: (fact) => isFoundByName(repository.files, fact) && !hasLookAlike(repository.files, fact),
      described: "facts that are given a value only once",
    });
    const profiles = drawProfiles(draw, facts.length);
    const files = overlay(repository.files, [profiles.file]);
    const toolbox = messyToolbox({
      files,
      indexed: longAgo(files, facts, seed),
      ownerOf: (path) => ownership(seed, path),
    });
    const byName = facts.map((fact) => ({
      question: questionByName(fact, seeded("08", seed, fact)),
      expected: fact.value,
    }));
    return [...byName, ...profiles.questions, ...ownerQuestions(draw)].map((asked) =>
      lookupTask({
        ...asked,
        budget: problem.budget,
        toolbox,
        rule: tooManyTools,
      }),
    );
  },
};

export default problem;
