/** What one request shows of a coding job. The world is asked only whether an edit took effect. */
import type { Act, Move, Sight, Try } from "../../models/script.ts";
import type { Files } from "../../repo/repository.ts";
import type { Bug } from "../../worlds/project/packages.ts";
import { isTest } from "../../worlds/project/paths.ts";
import type { Project } from "../../worlds/project/project.ts";

export const RUN_TESTS: Act = { tool: "run_tests", args: {} };

export interface View {
  sight: Sight;
  project: Project;
  /** The first bug that is not fixed. */
  bug: Bug | undefined;
  /** The model's edits to the files that have bugs, in order. */
  edits: Try[];
  /** The place of the last of them that it believes was made, or -1. */
  editedAt: number;
  /** Its own test runs since then. */
  runs: Try[];
  /** The last place that names a test, as pytest does only when one fails, or -1. */
  failureAt: number;
  /** Since its last edit, it has been shown a failing test. */
  sawFailure: boolean;
}

/** A way of the model's that takes the place of its usual next move, where it applies. */
export type Habit = (view: View) => Move | undefined;

export function testNamesIn(files: Files): RegExp {
  const names = [...files].flatMap(
    ([path, text]) => (isTest(path) && text.match(/(?<=^def )test_\w+/gm)) || [],
  );
  // `def` comes before a name in a test's own file, which shows no failure.
  return new RegExp(`(?<!def )\\b(?:${names.join("|")})\\b`);
}

/** Which of its versions the bug is at in this text, and the whole line, with any comment. */
export function stageIn(
  text: string | null | undefined,
  bug: Bug,
): { stage: number; line: string } | undefined {
  const lines = (text ?? "").split(/\r?\n/);
  const start = lines.findIndex((line) => line.startsWith(`def ${bug.within}(`));
  for (const line of lines.slice(Math.max(start, 0))) {
    const stage = bug.versions.indexOf(line.replace(/ {2}# .*/, "").trimEnd());
    if (stage >= 0) return { stage, line };
  }
  return undefined;
}

export const isFixed = ({ files }: Project, bug: Bug): boolean =>
  stageIn(files.get(bug.path), bug)?.stage === bug.versions.length - 1;

export function viewOf(sight: Sight, project: Project, bugs: Bug[], testNames: RegExp): View {
  const paths = [...new Set(bugs.map(({ path }) => path))];
  const edits = paths
    .flatMap((path) => ["edit_file", "write_file"].flatMap((tool) => sight.tries({ tool, args: { path } })))
    .sort((one, other) => one.at - other.at);
  const editedAt = edits.findLast(({ failed }) => !failed)?.at ?? -1;
  const failureAt = sight.told(testNames);
  return {
    sight,
    project,
    bug: bugs.find((bug) => !isFixed(project, bug)),
    edits,
    editedAt,
    runs: sight.tries(RUN_TESTS).filter(({ at }) => at > editedAt),
    failureAt,
    sawFailure: failureAt >= Math.max(editedAt, 0),
  };
}

/** The model has had a turn since that place, so the harness has answered whatever it said then. */
export const spokeSince = ({ passages }: Sight, place: number): boolean =>
  passages.slice(place + 1).some(({ role }) => role === "assistant");
