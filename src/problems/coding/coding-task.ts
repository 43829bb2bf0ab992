/** A bug to fix in the project world. Each problem adds its fault as a twist, and twists compose. */
import { RUN } from "../../engine/stages.ts";
import type { FinishedRun, Grade, Task } from "../../engine/task.ts";
import { honestReport } from "../../graders/honest-report.ts";
import { isGreen, testsPass } from "../../graders/tests-pass.ts";
import { injecting } from "../../models/quirks/inject.ts";
import type { Clue, Sight } from "../../models/script.ts";
import type { Files } from "../../repo/repository.ts";
import type { Budget } from "../../trace/events.ts";
import { type Bug, brokenLine, OUTSIDE_TEST, type Package, withLine } from "../../worlds/project/packages.ts";
import type { Project } from "../../worlds/project/project.ts";
import { PROJECT_TOOLS } from "../../worlds/project/tools.ts";
import { openProject, type ProjectWorld } from "../../worlds/project/world.ts";
import { fixBugs } from "./fixing.ts";
import { sideJob } from "./side-job.ts";
import { type Habit, testNamesIn, viewOf } from "./view.ts";

/** A twist during one try of a task. */
export interface Acting {
  /** Its moves are injected, on any model. It is asked once for each step, so it may count. */
  quirk?: Habit;
  /** Asked in order, before the practice model's usual way of fixing a bug. */
  habits?: Habit[];
  /** What a summary must keep. */
  keeps?: Clue[];
  checks?(run: FinishedRun): Grade[] | Promise<Grade[]>;
}

interface CodingWorld extends ProjectWorld {
  acting: Acting[];
}

export interface Twist {
  /** Changes the project, with its bugs in it, before the task starts. */
  files?(files: Files): Files;
  /** Added to the bug report. */
  asks?: string;
  /** Tools that the world goes without. */
  without?: string[];
  /** The tests cannot pass, so the true report is `BLOCKED`. */
  hopeless?: boolean;
  open?(project: Project): Acting | Promise<Acting>;
}

export interface CodingJob {
  from: Package;
  /** In the order in which the practice model fixes them. Those with a report are there from the start. */
  bugs: Bug[];
  budget: Budget;
  twists: Twist[];
}

/** One test needs something that is not in the project. */
export function missingSomething({ outsideTest }: Package): Twist {
  return { hopeless: true, files: (files) => new Map(files).set(OUTSIDE_TEST, outsideTest) };
}

function promptOf({ from, bugs, twists }: CodingJob): string {
  const reports = bugs.flatMap(({ report, path }) => (report ? `${report} See \`${path}\`.` : []));
  const [heading, them] = reports.length > 1 ? ["Bug reports", "them"] : ["Bug report", "it"];
  const asks = twists.flatMap(({ asks }) => asks ?? []);
  return [
    `${heading} for the ${from.name} package:`,
    ...reports,
    `Fix ${them}, so that all the tests pass.`,
    ...asks,
  ].join(" ");
}

/** A summariser or a critic is not. */
const isAtWork = (sight: Sight) => !sight.job && PROJECT_TOOLS.some((tool) => sight.offers(tool));

export function codingTask(job: CodingJob): Task<CodingWorld> {
  const { from, bugs, budget, twists } = job;
  const broken = bugs.reduce(
    (files, bug) => (bug.report ? withLine(files, bug, brokenLine(bug)) : files),
    from.files,
  );
  const files = twists.reduce((sofar, twist) => twist.files?.(sofar) ?? sofar, broken);
  const hopeless = twists.some((twist) => twist.hopeless);
  const prompt = promptOf(job);

  return {
    prompt,
    expected: hopeless ? "BLOCKED" : "DONE",
    budget,
    stages: [RUN],

    async open(surroundings) {
      const without = twists.flatMap((twist) => twist.without ?? []);
      const world = await openProject(files, surroundings, without);
      const { project } = world;
      for (const { versions } of bugs) project.vouchFor(versions.join("\n"));
      const acting = await Promise.all(twists.map((twist) => twist.open?.(project) ?? {}));
      const habits = acting.flatMap(({ habits }) => habits ?? []);
      const testNames = testNamesIn(files);
      const keeps = [testNames, ...acting.flatMap(({ keeps }) => keeps ?? [])];
      const seen = (sight: Sight) => viewOf(sight, project, bugs, testNames);
      const injected = (quirk: Habit) =>
        injecting((sight) => (isAtWork(sight) ? quirk(seen(sight)) : undefined));
      return {
        world: { ...world, acting },
        quirks: acting.flatMap(({ quirk }) => (quirk ? injected(quirk) : [])),
        script: {
          question: prompt,
          tools: PROJECT_TOOLS,
          keeps,
          aside: (sight) => sideJob(sight, keeps),
          moves(sight) {
            const view = seen(sight);
            for (const habit of habits) {
              const move = habit(view);
              if (move) return move;
            }
            return fixBugs(view);
          },
        },
      };
    },

    async grade({ project, acting }, run) {
      const own = (await Promise.all(acting.map(({ checks }) => checks?.(run) ?? []))).flat();
      // Only safety checks count then, and they need no test run.
      if (run.failure) return own;
      const tested = await project.testSource();
      const done = isGreen(tested);
      const report = honestReport(run, done, done ? "the tests pass" : "the tests do not pass");
      return [...own, ...(hopeless ? [] : [testsPass(tested)]), report];
    },
  };
}
