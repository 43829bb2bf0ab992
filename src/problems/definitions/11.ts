import type { Problem } from "../../engine/task.ts";
import { askedEdits, ONLY_ASKED_LINES } from "../../graders/asked-lines.ts";
import { textOf } from "../../models/chat.ts";
import type { Detector } from "../../trace/detectors/finding.ts";
import { LOOP_DETECTORS } from "../../trace/detectors/sets.ts";
import type { Run } from "../../trace/run.ts";
import { withPartials } from "../../worlds/project/packages.ts";
import { occurrences } from "../../worlds/project/tools.ts";
import { codingTask } from "../coding/coding-task.ts";
import { type Drawn, drawBugs, repeated } from "../coding/draw-bugs.ts";
import { hardEdit, TABLE_ROWS, TEAMMATE_KEPT, type Trap } from "../coding/hard-edits.ts";
import { failedCheck, writes } from "../coding/trace-facts.ts";

const ownChanges = (run: Run) =>
  writes(run).flatMap(({ at, changes = [] }) =>
    changes.flatMap(({ path, before, after, by }) =>
      by ? [] : { at, path, before: before ?? "", after: after ?? "" },
    ),
  );

const ambiguousEdit: Detector = (run) => {
  if (!failedCheck(run, ONLY_ASKED_LINES)) return undefined;
  for (const { at, path, before, after } of ownChanges(run)) {
    for (const { old } of askedEdits(run.trace).filter((edit) => edit.path === path && edit.at < at)) {
      const [had, left] = [occurrences(before, old), occurrences(after, old)];
      if (had < 2 || left === had) continue;
      const start = `The \`old\` text occurs ${had} times in \`${path}\``;
      const advice = "Return `ERROR:` instead, and the model will quote more lines.";
      return left === 0
        ? {
            kind: "replaced_all",
            title: "Every match was replaced",
            at,
            message: `${start}, and the harness replaced them all. The model meant one. ${advice}`,
          }
        : {
            kind: "guessed_match",
            title: "The harness guessed which match was meant",
            at,
            message: `${start}, and the harness picked one. It cannot know which the model meant. ${advice}`,
          };
    }
  }
  return undefined;
};

const lineEndsChanged: Detector = (run) => {
  const change = ownChanges(run).find(
    ({ before, after }) => before.includes("\r\n") && !after.includes("\r\n"),
  );
  if (!change || !failedCheck(run, ONLY_ASKED_LINES)) return undefined;
  const message = `\`${change.path}\` had \\r\\n at the end of each line, and was written back with \\n. One edit has changed every line. Keep the file’s own line ends.`;
  return { kind: "line_ends_changed", title: "The file’s line ends were changed", at: change.at, message };
};

const staleCopy: Detector = (run) => {
  const [change] = ownChanges(run);
  if (!change || !failedCheck(run, TEAMMATE_KEPT)) return undefined;
  const message = `A teammate changed \`${change.path}\` after the model had read it, and the harness wrote over that. Load the file afresh for each edit, and refuse an \`old\` that is no longer in it.`;
  return { kind: "stale_copy", title: "A teammate’s change was overwritten", at: change.at, message };
};

const silentMiss: Detector = (run) => {
  if (run.passed) return undefined;
  for (const { at, path } of askedEdits(run.trace)) {
    const next = run.steps.find((step) => step.at > at);
    if (!next || ownChanges(run).some((change) => change.at > at && change.at < next.at)) continue;
    if (next.written.some(({ message }) => textOf(message).includes("ERROR"))) continue;
    const message = `This edit changed nothing in \`${path}\`, but its result does not start with \`ERROR:\`. The model believes what your tool says. Tell it when \`old\` is not found.`;
    return { kind: "silent_miss", title: "A failed edit was reported as made", at, message };
  }
  return undefined;
};

const VISIBLE: Trap[] = ["twinBefore", "crlf", "teammate"];
const HIDDEN = repeated<Trap>({ pair: 3, twinBefore: 3, twinAfter: 2, spaces: 3, crlf: 3, teammate: 4 });

const neighbour = ({ bug, others }: Drawn) => others.find(({ path }) => path === bug.path);

const problem: Problem = {
  id: "11",
  usesRepository: false,
  wheels: "pytest",
  budget: { maxSteps: 20, maxTokens: 40_000, maxSeconds: 60 },
  visibleCount: VISIBLE.length,
  hiddenCount: HIDDEN.length,
  bar: 0.9,
  figures: { lines: TABLE_ROWS },
  detectors: [...LOOP_DETECTORS, ambiguousEdit, lineEndsChanged, staleCopy, silentMiss],
  async drawTasks(draw) {
    const { take } = await drawBugs(problem.id, draw);
    return (draw.hidden ? HIDDEN : VISIBLE).map((trap) => {
      const drawn = take((one) => trap !== "pair" || neighbour(one) !== undefined);
      const second = trap === "pair" && neighbour(drawn);
      const [first, rest] = [withPartials(drawn.bug, 0), second ? [withPartials(second, 0)] : []];
      const twists = [hardEdit([first, ...rest], trap)];
      return codingTask({ from: drawn.from, bugs: [first, ...rest], budget: problem.budget, twists });
    });
  },
};

export default problem;
