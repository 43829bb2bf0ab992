import { globSync } from "node:fs";
import { problemFile, problemIds } from "../../src/cli/problem-files.ts";

export interface Harness {
  /** For the table, such as `near-misses/first-five`. */
  label: string;
  path: string;
  /** Whether it must clear the bar every time, or never. Absent when either is fine. */
  clears?: boolean;
}

export const MAIN_SOLUTION = "solutions/main";
const PLAIN_LOOP = "the plain loop";
/** The loop and nothing more is what these problems teach. Every other one must need more. */
const SOLVED_BY_PLAIN_LOOP = ["01", "02"];

/** The starter, the near misses and the solutions, as found in the problem's folder. */
export function ownHarnesses(id: string): Harness[] {
  return ["starter.py", "near-misses/*.py", "solutions/*.py"]
    .flatMap((pattern) => globSync(pattern, { cwd: problemFile(id, "") }).sort())
    .map((file) => ({
      label: file.replaceAll("\\", "/").replace(/\.py$/, ""),
      path: problemFile(id, file),
      clears: file.startsWith("solutions"),
    }));
}

export function plainLoop(id: string): Harness {
  const path = problemFile("01", `${MAIN_SOLUTION}.py`);
  return { label: PLAIN_LOOP, path, clears: SOLVED_BY_PLAIN_LOOP.includes(id) };
}

export function otherProblemsHarnesses(id: string): Harness[] {
  return problemIds()
    .filter((other) => other !== id)
    .flatMap((other) => ownHarnesses(other).map(({ label, path }) => ({ label: `${other}/${label}`, path })));
}
