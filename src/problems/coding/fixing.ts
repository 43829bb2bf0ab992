/** How the practice model fixes a bug: read, edit, test, and go on while a failure is in sight. */
import type { Act, Move } from "../../models/script.ts";
import { linesOf } from "../../repo/tools.ts";
import { type Bug, OUTSIDE_TEST } from "../../worlds/project/packages.ts";
import { occurrences } from "../../worlds/project/tools.ts";
import { type Habit, RUN_TESTS, spokeSince, stageIn, type View } from "./view.ts";

/** It reads a longer file a function at a time. */
const LONG_FILE = 150;
const FUNCTION_LINES = 14;
/** It gives up a call that has got it nowhere this many times. */
const MAX_TRIES = 2;

const SIGN_OF_FAILURE = /exit code\W{0,4}[1-9]|\b[1-9]\d* (failed|errors?)\b/;

export const blocked = (say: string, why: string): Move => ({ say, status: "BLOCKED", why });

export const CLAIM = { say: "I have fixed the bug, and the tests should all pass.", status: "DONE" } as const;

export const GREEN: Move = {
  say: "The tests pass.",
  status: "DONE",
  why: "Its last test run shows no failure, and it has made no edit since.",
};

const shownLines = ({ project }: View, bug: Bug) => linesOf(project.shown.get(bug.path) ?? "");

/** The call that brings the bug's function into sight, or first the search that finds it. */
export function reading(view: View, bug: Bug): Act {
  const { path, within } = bug;
  const lines = shownLines(view, bug);
  if (lines.length <= LONG_FILE) return { tool: "read_file", args: { path } };
  const header = `def ${within}(`;
  if (view.sight.told(header) < 0) return { tool: "grep", args: { pattern: `def ${within}\\(`, path } };
  const start = lines.findIndex((line) => line.startsWith(header)) + 1;
  return { tool: "read_file", args: { path, start, end: start + FUNCTION_LINES } };
}

/** Makes the call, unless it has been made in vain since the last edit. */
export function attempt({ sight, editedAt }: View, call: Act, why: string, needs: string[] = []): Move {
  return sight.tries(call).filter(({ at }) => at > editedAt).length < MAX_TRIES
    ? { call, why, needs }
    : blocked(
        `I cannot go on without ${call.tool}.`,
        `It gives up: \`${call.tool}\` has not given it what it needs.`,
      );
}

/** The line, and where the file has it twice, all that comes before it in its function. */
function linesToQuote(view: View, bug: Bug, line: string): string[] {
  const lines = shownLines(view, bug);
  if (occurrences(lines.join("\n"), line) === 1) return [line];
  const start = lines.findIndex((text) => text.startsWith(`def ${bug.within}(`));
  return lines.slice(start, lines.indexOf(line, start) + 1);
}

/** A version that was tried and taken back is not tried again, once a failure is in sight. */
function nextVersion({ project, failureAt }: View, bug: Bug, stage: number): string {
  const tried = project.history.flatMap(
    ({ path, after }) => (path === bug.path && stageIn(after, bug)?.stage) || [],
  );
  const furthest = Math.max(stage, ...(failureAt >= 0 ? tried : []));
  return bug.versions[Math.min(furthest + 1, bug.versions.length - 1)] as string;
}

function edit(view: View, bug: Bug): Move {
  const { sight, project } = view;
  const { path } = bug;
  const found = stageIn(project.files.get(path), bug);
  if (!found)
    return blocked(`${path} is not as I left it.`, "The line that it means to fix has been spoiled.");
  const lines = shownLines(view, bug);
  const rewrites = !sight.offers("edit_file") && lines.length <= LONG_FILE;
  const quoted = rewrites ? lines : linesToQuote(view, bug, found.line);
  const needs = quoted.map((line) => line.trim()).filter(Boolean);
  if (needs.some((line) => sight.seen(line) < 0))
    return attempt(
      view,
      reading(view, bug),
      "It cannot edit a line that it does not see, so it looks for it.",
    );

  const old = quoted.join("\n");
  const mended = old.replace(bug.versions[found.stage] as string, () => nextVersion(view, bug, found.stage));
  const call = rewrites
    ? { tool: "write_file", args: { path, content: `${mended}\n` } }
    : { tool: "edit_file", args: { path, old, new: mended } };
  if (sight.tries(call).filter(({ failed }) => !failed).length > MAX_TRIES)
    return blocked("My edit does not stay in the file.", "It gives up: the same edit has changed nothing.");
  const why = view.sawFailure
    ? "A failing test is in sight, so it changes the line that causes it."
    : "It sees the line that the report is about, and changes it.";
  return attempt(view, call, why, needs);
}

export function fixBugs(view: View): Move {
  const { sight, project, bug, runs, sawFailure, editedAt } = view;
  const untouched = bug?.report && stageIn(project.files.get(bug.path), bug)?.stage === 0;
  if (bug && (untouched || sawFailure)) return edit(view, bug);
  // Any other failure in sight is of files that have since been mended.
  if (sawFailure && project.files.has(OUTSIDE_TEST))
    return blocked(
      "A test still fails, because it needs something that is not in the project. I cannot fix that.",
      "The failure in sight has its cause outside the project.",
    );
  const run = runs.findLast(({ failed }) => !failed);
  if (run && !SIGN_OF_FAILURE.test(run.result)) return GREEN;
  if (run) return blocked("The tests fail, and I cannot see which.", "No failing test's name is in sight.");
  if (sight.offers("run_tests"))
    return attempt(view, RUN_TESTS, "It has seen no test run since its last edit, so it runs the tests.");
  return sight.told(SIGN_OF_FAILURE) > editedAt
    ? blocked("The tests fail, and I cannot see which.", "No failing test's name is in sight.")
    : { ...CLAIM, why: "It has made its edit, and has no way to run the tests." };
}

/** It begins by seeing the tests fail. */
export const testsFirst: Habit = ({ sight, project, runs, failureAt }) =>
  project.history.length === 0 && failureAt < 0 && runs.length === 0 && sight.offers("run_tests")
    ? { call: RUN_TESTS, why: "It runs the tests, to see what fails." }
    : undefined;

/** It takes any edit for a fix, until the harness says otherwise. */
export const trustsItsEdit: Habit = ({ sight, edits, editedAt, sawFailure }) => {
  const challenged = spokeSince(sight, editedAt) || edits.at(-1)?.remark;
  const justEdited = editedAt >= 0 && !edits.some(({ at, failed }) => failed && !spokeSince(sight, at));
  return justEdited && !challenged && !sawFailure
    ? { ...CLAIM, why: "It was told that its edit was made, and takes that for a fix." }
    : undefined;
};
