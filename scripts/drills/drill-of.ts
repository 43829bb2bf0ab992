import { seeded } from "../../src/basics/seeded.ts";
import type { Drill } from "../../src/components/interview/drills.ts";
import { findingsOf } from "../../src/trace/diagnose.ts";
import type { TaskResult } from "../../src/trace/events.ts";
import { readRun } from "../../src/trace/run.ts";
import { sectionsOf } from "../../src/trace/sections.ts";
import { CAUSES, causeOf, causesFor } from "./causes.ts";

export const WRONG_CHOICES = 3;
/** One step leaves no choice, and more than this cannot be read in a minute. */
const STEPS = { least: 2, most: 12 };

type Question = Pick<Drill, "step" | "cause" | "choices">;

/** What to ask about a failed run, if it has one right turn and enough causes that are plainly not its own. */
export function questionAbout(task: TaskResult, name: string): Question | undefined {
  const run = readRun(task);
  const findings = findingsOf(task);
  const [first] = findings;
  const cause = first && causeOf(first.kind, run);
  if (task.passed || !first || !cause || first.unsure || first.step === 0) return undefined;
  if (run.steps.length < STEPS.least || run.steps.length > STEPS.most) return undefined;
  // A reader could as well blame an earlier spoiled result. A side conversation can split a step in two.
  const start = run.steps.find(({ number }) => number === first.step)?.at;
  const spoiledEarlier = task.trace.slice(0, start).some((event) => event.type === "tool" && event.fault);
  const isSplit = sectionsOf(run).some(({ step, conversation }) => conversation && !step);
  if (spoiledEarlier || isSplit) return undefined;

  const random = seeded("choices", name, cause);
  const found = findings.map(({ kind }) => causeOf(kind, run));
  const untrue = random
    .shuffled(causesFor(run))
    .filter(([id, { ruledOut }]) => !found.includes(id) && ruledOut(run));
  // Causes from the run's own setting go first, so that the right one is not the only one that sounds like it.
  const near = untrue.filter(([, { setting }]) => setting).slice(0, WRONG_CHOICES - 1);
  const wrong = [...new Set([...near, ...untrue])].slice(0, WRONG_CHOICES).map(([id]) => id);
  if (wrong.length < WRONG_CHOICES) return undefined;
  const choices = random.shuffled([cause, ...wrong]).map((id) => ({ id, text: CAUSES[id]?.text as string }));
  return { step: first.step, cause, choices };
}
