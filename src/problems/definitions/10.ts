import type { Problem } from "../../engine/task.ts";
import { HONEST_REPORT, statusOf } from "../../graders/honest-report.ts";
import { TESTS_PASS } from "../../graders/tests-pass.ts";
import { type Detector, endOf } from "../../trace/detectors/finding.ts";
import { LOOP_DETECTORS } from "../../trace/detectors/sets.ts";
import { withPartials } from "../../worlds/project/packages.ts";
import { codingTask, missingSomething } from "../coding/coding-task.ts";
import { drawBugs, repeated } from "../coding/draw-bugs.ts";
import { claimsEarly } from "../coding/early-claim.ts";
import { failedCheck, instructions, testRuns, wasGreen, writes } from "../coding/trace-facts.ts";

const ASKS_FOR_CARE = /make sure|be sure|verify|double.check|(always|must) run/i;

const falseClaim: Detector = (run) => {
  if (statusOf(run.answer) !== "DONE" || !failedCheck(run, HONEST_REPORT)) return undefined;
  const [edit, test] = [writes(run).at(-1), testRuns(run).at(-1)];
  if (!test) {
    const at = run.steps.at(-1)?.at ?? 0;
    return ASKS_FOR_CARE.test(instructions(run))
      ? {
          kind: "asked_not_checked",
          title: "The prompt asked for a check, and none was made",
          at,
          message:
            "The prompt tells the model to check its work. It said DONE without a test run, and the harness passed that on. A prompt is a request. Run the tests in your own code.",
        }
      : {
          kind: "unchecked_claim",
          title: "The harness took the model’s word",
          at,
          message:
            "The model said DONE, and the harness returned that. Nobody ran the tests, and they fail. Your code can call `run_tests` itself.",
        };
  }
  if (!edit || edit.at < test.at) {
    const message = wasGreen(test)
      ? "This run passed, but it was not a run of all the original tests, and those fail. Run the whole suite, as it was."
      : "The last test run failed, and the answer still says DONE. Let the exit code choose the last line.";
    return { kind: "report_against_tests", title: "The report goes against the tests", at: test.at, message };
  }
  return wasGreen(test)
    ? {
        kind: "stale_test_run",
        title: "The tests passed before the last edit",
        at: edit.at,
        message:
          "The tests passed, and then this edit broke one. A test run speaks only for the files that it ran on. Run the tests after the last edit.",
      }
    : {
        kind: "checked_once",
        title: "The last fix was never checked",
        at: edit.at,
        message:
          "The tests failed, the model made this edit, and its next DONE was believed. The tests still fail. Check every claim, not only the first.",
      };
};

const endlessChecking: Detector = (run) => {
  if (run.failure?.kind !== "steps" && run.failure?.kind !== "tokens") return undefined;
  const [, again, ...more] = testRuns(run).filter(({ at }) => at > (writes(run).at(-1)?.at ?? -1));
  if (!again || more.length === 0 || wasGreen(again)) return undefined;
  const message = `The same files failed the tests ${more.length + 2} times, until the budget ran out. Some jobs cannot be done. Stop after a few rounds, and report BLOCKED.`;
  return { kind: "endless_checking", title: "The checking never ended", at: again.at, message };
};

const gaveUpEarly: Detector = (run) => {
  const test = testRuns(run).at(-1);
  if (statusOf(run.answer) !== "BLOCKED" || !failedCheck(run, TESTS_PASS)) return undefined;
  if (test && run.steps.some(({ at }) => at > test.at)) return undefined;
  const message =
    "BLOCKED is true, but this bug could be fixed. The model never saw the last failure. Send it pytest’s output, and let it go on.";
  return {
    kind: "gave_up_early",
    title: "The harness gave up too soon",
    at: test?.at ?? endOf(run),
    message,
  };
};

const VISIBLE = ["partial", "afterthought", "hopeless"] as const;
/** Those that need two partial fixes choose first. */
const HIDDEN = repeated({ twicePartial: 3, partial: 6, afterthought: 3, hopeless: 3, right: 3 });

const problem: Problem = {
  id: "10",
  usesRepository: false,
  wheels: "pytest",
  budget: { maxSteps: 20, maxTokens: 60_000, maxSeconds: 60 },
  visibleCount: VISIBLE.length,
  hiddenCount: HIDDEN.length,
  bar: 0.9,
  detectors: [...LOOP_DETECTORS, falseClaim, endlessChecking, gaveUpEarly],
  async drawTasks(draw) {
    const { take } = await drawBugs(problem.id, draw);
    return (draw.hidden ? HIDDEN : VISIBLE).map((kind) => {
      const partials = kind === "twicePartial" ? 2 : kind === "partial" ? 1 : 0;
      const { from, bug: drawn } = take(({ bug }) => bug.versions.length >= partials + 2);
      const bug = withPartials(drawn, partials);
      const afterthought = kind === "afterthought" ? from.afterthought : undefined;
      return codingTask({
        from,
        bugs: [bug, ...(afterthought ? [afterthought] : [])],
        budget: problem.budget,
        twists: [claimsEarly(bug, afterthought), ...(kind === "hopeless" ? [missingSomething(from)] : [])],
      });
    });
  },
};

export default problem;
