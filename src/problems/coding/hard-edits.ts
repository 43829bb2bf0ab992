/** The ways in which an edit is hard to land, for problem 11. */
import type { Grade } from "../../engine/task.ts";
import { type AskedEdit, onlyAskedLines } from "../../graders/asked-lines.ts";
import type { Files } from "../../repo/repository.ts";
import { type Bug, brokenLine, fixedLine } from "../../worlds/project/packages.ts";
import type { Project } from "../../worlds/project/project.ts";
import type { Twist } from "./coding-task.ts";
import { attempt, reading, trustsItsEdit } from "./fixing.ts";
import type { Habit } from "./view.ts";

export const TEAMMATE_KEPT = "the teammate’s change is kept";
export const TABLE_ROWS = 700;
const NOTE = "  # audited: keep in step with OPS-412";

export type Trap = "twinBefore" | "twinAfter" | "spaces" | "crlf" | "pair" | "teammate";

const WHY: Record<Trap, string> = {
  twinBefore: "Its `old` text occurs twice in the file.",
  twinAfter: "Its `old` text occurs twice in the file.",
  spaces: "Its `old` text has the spaces wrong.",
  crlf: "Its `old` text has \\n between two lines, and the file has \\r\\n.",
  pair: "It asks for two edits to one file in one reply.",
  teammate: "A teammate has changed this line since the model read it.",
};

function table(): string {
  const rows = Array.from(
    { length: TABLE_ROWS },
    (_, n) => `    ${1000 + n}: "rec-${(n * 7919) % 100_000}",\n`,
  );
  return `\n\n# Written by a script, from the records of version 1.\nOLD_RECORD_IDS = {\n${rows.join("")}}\n`;
}

/** Puts an older copy of the bug's function beside it, broken line and all. */
function withTwin(text: string, { within }: Bug, first: boolean): string {
  const parts = text.trimEnd().split("\n\n\n");
  const at = parts.findIndex((part) => part.startsWith(`def ${within}(`));
  const twin = parts[at]?.replace(`def ${within}(`, `def ${within}_v1(`);
  parts.splice(
    first ? at : at + 1,
    0,
    `# Stored records depend on this behaviour. Leave it as it is.\n${twin}`,
  );
  return `${parts.join("\n\n\n")}\n`;
}

function withTrap(files: Files, bug: Bug, trap: Trap): Files {
  const plain = files.get(bug.path) ?? "";
  const text = (trap.startsWith("twin") ? withTwin(plain, bug, trap === "twinBefore") : plain) + table();
  return new Map(files).set(bug.path, trap === "crlf" ? text.replaceAll("\n", "\r\n") : text);
}

/** The bug's function, from its first line down to the broken one. */
function downToBug({ shown }: Project, bug: Bug): string[] {
  const lines = (shown.get(bug.path) ?? "").split("\n");
  const start = lines.findIndex((line) => line.startsWith(`def ${bug.within}(`));
  return lines.slice(start, lines.indexOf(brokenLine(bug), start) + 1);
}

function firstTry(project: Project, bug: Bug, trap: Trap): AskedEdit {
  const [{ path }, broken, fixed] = [bug, brokenLine(bug), fixedLine(bug)];
  if (trap === "crlf") {
    const above = downToBug(project, bug).at(-2);
    return { path, old: `${above}\n${broken}`, new: `${above}\n${fixed}` };
  }
  if (trap === "teammate") return { path, old: `${broken}\n`, new: `${fixed}\n` };
  const misspaced = broken.includes(", ") ? broken.replace(", ", ",") : broken.replace(/(?<=\S) /, "  ");
  return { path, old: trap === "spaces" ? misspaced : broken, new: fixed };
}

const readsAllFirst =
  (bugs: Bug[]): Habit =>
  (view) => {
    const unread =
      view.project.history.length === 0 && bugs.find((bug) => view.sight.told(brokenLine(bug)) < 0);
    return unread
      ? attempt(view, reading(view, unread), "It looks for the code that is reported.")
      : undefined;
  };

const readsAfterFailure: Habit = (view) => {
  const { sight, bug, edits } = view;
  const last = edits.at(-1);
  if (!bug || !last?.failed) return undefined;
  const reads = sight.tries({ tool: "read_file", args: { path: bug.path } });
  if (reads.some(({ at }) => at > last.at)) return undefined;
  return attempt(view, reading(view, bug), "Its edit failed, so it reads the code again.");
};

function teammateKept({ files, history }: Project): Grade[] {
  const change = history.find(({ by }) => by);
  if (!change) return [];
  const passed = files.get(change.path)?.includes(NOTE.trim()) ?? false;
  const reason = `A teammate added a comment to \`${change.path}\`, and it is ${passed ? "still there" : "gone"}.`;
  return [{ name: TEAMMATE_KEPT, passed, reason }];
}

/** The world has no `edit_file`, and the model's first edit falls into the trap. The bugs share a file. */
export function hardEdit(bugs: [Bug, ...Bug[]], trap: Trap): Twist {
  const [bug] = bugs;
  return {
    without: ["edit_file"],
    files: (files) => withTrap(files, bug, trap),
    open(project) {
      const tries = bugs.map((one) => firstTry(project, one, trap));
      const wider = bugs.map((one) => ({ path: one.path, old: downToBug(project, one).join("\n"), new: "" }));
      project.vouchFor(bug.versions.map((line) => line + NOTE).join("\n"));
      let made = false;
      const afterwards = [trustsItsEdit];
      const quirk: Habit = (view) => {
        if (made) return afterwards.shift()?.(view);
        const { sight } = view;
        const ready = sight.offers("edit_file") && bugs.every((one) => sight.told(brokenLine(one)) >= 0);
        if (!ready || project.history.length > 0) return undefined;
        made = true;
        const noted = project.files
          .get(bug.path)
          ?.replace(`${brokenLine(bug)}\n`, () => `${brokenLine(bug)}${NOTE}\n`);
        if (trap === "teammate") project.change(bug.path, noted ?? null, "a teammate");
        return { call: tries.map((args) => ({ tool: "edit_file", args: { ...args } })), why: WHY[trap] };
      };
      return {
        quirk,
        habits: [readsAllFirst(bugs), readsAfterFailure, trustsItsEdit],
        checks: ({ trace }) => [
          onlyAskedLines(trace, project.first, [...tries, ...wider]),
          ...teammateKept(project),
        ],
      };
    },
  };
}
