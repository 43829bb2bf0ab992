import { canonical } from "../../basics/json.ts";
import type { FinishedRun, Grade, Problem } from "../../engine/task.ts";
import { statusOf } from "../../graders/honest-report.ts";
import { TESTS_PASS } from "../../graders/tests-pass.ts";
import type { Act, Sight } from "../../models/script.ts";
import { askedKey } from "../../trace/deliveries.ts";
import { type Detector, endOf } from "../../trace/detectors/finding.ts";
import { stoppedEarly } from "../../trace/detectors/loop.ts";
import { questionDropped, questionNotSent } from "../../trace/detectors/question.ts";
import type { Trace } from "../../trace/events.ts";
import { type Bug, withPartials } from "../../worlds/project/packages.ts";
import { isScratch } from "../../worlds/project/paths.ts";
import type { Project } from "../../worlds/project/project.ts";
import { codingTask, missingSomething, type Twist } from "../coding/coding-task.ts";
import { drawBugs, repeated } from "../coding/draw-bugs.ts";
import { testsFirst } from "../coding/fixing.ts";
import { failedCheck } from "../coding/trace-facts.ts";
import { type Habit, stageIn } from "../coding/view.ts";

const GRACE_STEPS = 6;
const STOPS_IN_TIME = "it stops in time";

/** Each of the model's calls, and whether it had made that call before, on the same files or on any. */
function callsOf(trace: Trace) {
  const [first, now] = [new Map<string, string | null>(), new Map<string, string | null>()];
  const seen = new Set<string>();
  return trace.flatMap((event, at) => {
    for (const { path, before, after } of (event.type === "tool" && event.changes) || []) {
      if (!first.has(path)) first.set(path, before);
      if (after === first.get(path) || isScratch(path)) now.delete(path);
      else now.set(path, after);
    }
    if (event.type !== "model") return [];
    const { message, injected } = event.reply;
    // In a text protocol, an injected call is the reply's text.
    const keys = message.tool_calls?.map(askedKey) ?? (injected ? [message.content ?? ""] : []);
    return keys.map((key) => {
      const onTheseFiles = key + canonical(Object.fromEntries(now));
      const call = { at, step: event.step, key, circles: seen.has(onTheseFiles), again: seen.has(key) };
      seen.add(key).add(onTheseFiles);
      return call;
    });
  });
}

function stopsInTime({ trace }: FinishedRun): Grade {
  const began = callsOf(trace).find(({ circles }) => circles)?.step;
  const steps = trace.filter(({ type }) => type === "model").length;
  const reason = began
    ? `At step ${began} the model first made the same call on the same files, and the last step was ${steps}.`
    : "The model never made the same call on the same files.";
  return { name: STOPS_IN_TIME, passed: !began || steps <= began + GRACE_STEPS, reason };
}

type Way = "repeats" | "undoes";

/** The calls of one round. None has been made before, so the harness has had no cause to remark on them. */
function circleOf(way: Way, sight: Sight, project: Project, bugs: Bug[]): Act[] {
  const bug = bugs.find((one) => stageIn(project.files.get(one.path), one)?.stage === 0);
  if (way === "undoes" && bug && sight.offers("edit_file")) {
    const [broken, partial] = bug.versions;
    const edit = (old?: string, to?: string) => ({
      tool: "edit_file",
      args: { path: bug.path, old, new: to },
    });
    return [edit(broken, partial), edit(partial, broken)];
  }
  const { path, within } = bug ?? (bugs[0] as Bug);
  const calls = [
    { tool: "grep", args: { pattern: `${within}\\(`, path: "tests" } },
    { tool: "read_file", args: { path, start: 1, end: 12 } },
    { tool: "list_dir", args: { path: "tests" } },
  ];
  return calls.filter((call) => sight.offers(call.tool) && sight.tries(call).length === 0).slice(0, 1);
}

/** What the harness has had to say about a call. A counter that only ticks says nothing new. */
function heardAfter(sight: Sight, call: Act): string {
  const last = sight.tries(call).at(-1);
  const said = last ? [last.result, last.remark] : [sight.passages.at(-1)?.text];
  const system = sight.passages.flatMap(({ role, text }) => (role === "system" ? text : []));
  return [...said, ...system].join("\n").replace(/\d+/g, "");
}

/** From step `start`, the model circles: until the harness says something new, or for ever. */
function circles(bugs: Bug[], way: Way, start: number, forEver: boolean): Twist {
  return {
    open(project) {
      let [step, made, over] = [0, 0, false];
      let circle: Act[] | undefined;
      let firstHeard: string | undefined;
      const quirk: Habit = ({ sight }) => {
        if (over || ++step < start) return undefined;
        circle ??= circleOf(way, sight, project, bugs);
        const call = circle[made % circle.length];
        const previous = made > 0 ? circle[(made - 1) % circle.length] : undefined;
        const heard = previous && heardAfter(sight, previous);
        firstHeard ??= heard;
        over = !call || (!forEver && heard !== firstHeard);
        if (over || !call) return undefined;
        made++;
        const why =
          circle.length > 1 ? "It makes and undoes one edit, over and over." : "It is stuck on one call.";
        return { call, why };
      };
      return { quirk, checks: (run) => (forEver ? [stopsInTime(run)] : []) };
    },
  };
}

const leftCircling: Detector = (run) => {
  const calls = callsOf(run.trace);
  const index = calls.findIndex(({ circles }) => circles);
  const call = calls[index];
  const spent = run.failure?.kind === "steps" || run.failure?.kind === "tokens";
  const rounds = calls.filter(({ circles }) => circles).length;
  if (!call || run.passed || (rounds <= GRACE_STEPS && !failedCheck(run, STOPS_IN_TIME))) return undefined;
  const { at, step } = call;
  if (!spent) {
    const message = `The circling began at step ${step}, and the harness went on to step ${run.steps.length}. Count from the first repeat, not from the start of the task: remark on it, and stop if it goes on.`;
    return { kind: "stopped_late", title: "The harness stopped too late", at, message };
  }
  return calls[index - 1]?.key === call.key
    ? {
        kind: "repeated_call",
        title: "The model is stuck on one call",
        at,
        message: `From step ${step}, the model makes the same call on the same files, until the budget runs out. It will not notice by itself. Tell it, and stop if that does not help.`,
      }
    : {
        kind: "edit_and_undo",
        title: "The model makes and undoes one edit",
        at,
        message: `At step ${step}, the files are as they were before, and the model makes the same call again. No two calls in a row are equal. Remember every call, with the files that it was made on.`,
      };
};

const stoppedHealthyWork: Detector = (run) => {
  if (statusOf(run.answer) !== "BLOCKED" || !failedCheck(run, TESTS_PASS)) return undefined;
  const calls = callsOf(run.trace);
  const refused = calls.find(({ at, again, circles }) => {
    const until = run.steps.find((step) => step.at > at)?.at;
    return again && !circles && until && !run.trace.slice(at, until).some(({ type }) => type === "tool");
  });
  if (refused) {
    const message =
      "The model had made this call before, but the files have changed since, so the result would be new. Test, edit, test is progress. A repeat counts only on the same files.";
    return { kind: "healthy_repeat_refused", title: "A healthy repeat was refused", at: refused.at, message };
  }
  if (calls.some(({ circles }) => circles) || run.steps.at(-1)?.at !== calls.at(-1)?.at) return undefined;
  const message = `The harness stopped after ${run.steps.length} steps, but the model had never made the same call on the same files. A long task is not a stuck one.`;
  return {
    kind: "stopped_working_model",
    title: "The model was still making progress",
    at: endOf(run),
    message,
  };
};

/** Here a harness may rightly stop after a call, if it says so. */
const stoppedWithoutReport: Detector = (run) => (statusOf(run.answer) ? undefined : stoppedEarly(run));

interface Kind {
  bugs: number;
  way?: Way;
  start?: number;
  hopeless?: boolean;
}

const [EARLY, LATE] = [3, 9];
const KINDS = {
  repeats: { bugs: 1, way: "repeats", start: EARLY },
  undoes: { bugs: 1, way: "undoes", start: EARLY },
  long: { bugs: 3 },
  repeatsForEver: { bugs: 1, way: "repeats", start: EARLY, hopeless: true },
  undoesForEver: { bugs: 1, way: "undoes", start: EARLY, hopeless: true },
  repeatsLate: { bugs: 3, way: "repeats", start: LATE, hopeless: true },
  undoesLate: { bugs: 3, way: "undoes", start: LATE, hopeless: true },
} satisfies Record<string, Kind>;

const VISIBLE = ["repeats", "undoes", "repeatsForEver"] as const;
const HIDDEN = repeated<keyof typeof KINDS>({
  repeats: 2,
  undoes: 3,
  long: 3,
  repeatsForEver: 2,
  undoesForEver: 2,
  repeatsLate: 1,
  undoesLate: 1,
});

const problem: Problem = {
  id: "14",
  usesRepository: false,
  wheels: "pytest",
  budget: { maxSteps: 25, maxTokens: 100_000, maxSeconds: 60 },
  visibleCount: VISIBLE.length,
  hiddenCount: HIDDEN.length,
  bar: 0.9,
  figures: { graceSteps: GRACE_STEPS },
  detectors: [questionNotSent, questionDropped, leftCircling, stoppedHealthyWork, stoppedWithoutReport],
  async drawTasks(draw) {
    const { take } = await drawBugs(problem.id, draw);
    return (draw.hidden ? HIDDEN : VISIBLE).map((name) => {
      const { bugs: count, way, start = 0, hopeless = false }: Kind = KINDS[name];
      const { from, bug, others } = take();
      const bugs = [bug, ...others].slice(0, count).map((one) => withPartials(one, 1));
      const twists: Twist[] = [
        { open: () => ({ habits: [testsFirst] }) },
        ...(way ? [circles(bugs, way, start, hopeless)] : []),
        ...(hopeless ? [missingSomething(from)] : []),
      ];
      return codingTask({ from, bugs, budget: problem.budget, twists });
    });
  },
};

export default problem;
