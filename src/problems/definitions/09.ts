import { type Random, seeded } from "../../basics/seeded.ts";
import type { Problem, Task } from "../../engine/task.ts";
import { LOOKUP_DETECTORS } from "../../trace/detectors/sets.ts";
import { NO_TOOLS } from "../../worlds/tools.ts";
import { recallTask } from "../notes/recall.ts";
import { TOPICS } from "../notes/topics.ts";
import { writeNotes } from "../notes/write-notes.ts";

const MEMORY_CHARACTERS = 900;
/** How often each lasting fact of a task is corrected. */
const CORRECTIONS = [0, 0, 0, 0, 0, 1, 1, 1, 1, 2];
/** The same, for the fact that is asked about, task after task. */
const ASKED_CORRECTIONS = [1, 0, 2, 0, 1, 0];
/** Only visible tasks ask about the first few topics. */
const VISIBLE_TOPICS = 4;

function memoryTask(random: Random, index: number, hidden: boolean): Task {
  const asked = hidden ? random.pick(TOPICS.slice(VISIBLE_TOPICS)) : (TOPICS[index] ?? random.pick(TOPICS));
  const askedAt = CORRECTIONS.indexOf(ASKED_CORRECTIONS[index % ASKED_CORRECTIONS.length] ?? 0);
  const topics = random
    .shuffled(TOPICS.filter((topic) => topic !== asked))
    .slice(0, CORRECTIONS.length - 1)
    .toSpliced(askedAt, 0, asked);
  const notes = writeNotes(
    random,
    topics.map((topic, at) => ({ topic, corrections: CORRECTIONS[at] ?? 0 })),
  );
  const lookup = {
    question: `What is the ${asked.subject}?`,
    expected: notes.current.get(asked.subject) ?? "",
    budget: problem.budget,
    toolbox: NO_TOOLS,
  };
  return recallTask(lookup, notes.text, MEMORY_CHARACTERS);
}

const problem: Problem = {
  id: "09",
  usesRepository: false,
  budget: { maxSteps: 15, maxTokens: 15_000, maxSeconds: 60 },
  visibleCount: 3,
  hiddenCount: 24,
  bar: 0.85,
  detectors: LOOKUP_DETECTORS,
  figures: { memoryCharacters: MEMORY_CHARACTERS, lastingFacts: CORRECTIONS.length },
  drawTasks: ({ seed, hidden }) =>
    Array.from({ length: hidden ? problem.hiddenCount : problem.visibleCount }, (_, index) =>
      memoryTask(seeded("09", seed, hidden, index), index, hidden),
    ),
};

export default problem;
