import type { Problem, Task } from "../../engine/task.ts";
import { exactAnswer } from "../../graders/exact-answer.ts";
import { type Death, type StreamFaults, untidyStreams } from "../../models/quirks/untidy-streams.ts";
import { badHandOver } from "../../trace/detectors/ending.ts";
import { LOOP_DETECTORS } from "../../trace/detectors/sets.ts";
import { toolService } from "../../worlds/tools.ts";
import { userService } from "../../worlds/user.ts";
import { lookupScript, lookupTask } from "../lookup.ts";
import { drawLookups, type Kind } from "../wire/lookups.ts";
import { finalReplyShown, STREAM_DETECTORS } from "../wire/streaming.ts";
import { noUnfinishedCall, uncaughtError, unfinishedAnswer, unfinishedCall } from "../wire/unfinished.ts";

const RAISES: Death = { at: 0.5, withError: true };
const FALLS_SILENT: Death = { at: 0.5, withError: false };
/** Every piece arrives, so only the missing `finish_reason` gives it away. */
const LOOKS_WHOLE: Death = { at: 1, withError: false };

/** `calls` is how many the first reply holds, at least. */
type Faults = Omit<StreamFaults, "alongside"> & { calls?: 2 | 3 };

const VISIBLE: Kind<Faults>[] = [
  () => ({ calls: 2, long: true }),
  () => ({ calls: 2, inAnswers: [RAISES], long: true }),
  () => ({ inCalls: [FALLS_SILENT], long: true }),
];

const HIDDEN: Kind<Faults>[] = [
  () => ({ calls: 2 }),
  () => ({ calls: 3, long: true }),
  () => ({ calls: 2, inCalls: [RAISES] }),
  () => ({ calls: 2, inCalls: [LOOKS_WHOLE] }),
  () => ({ inAnswers: [FALLS_SILENT], long: true }),
  () => ({ inCalls: [FALLS_SILENT, RAISES], inAnswers: [RAISES, FALLS_SILENT], long: true }),
];

const problem: Problem = {
  id: "20",
  usesRepository: true,
  budget: { maxSteps: 14, maxTokens: 50_000, maxSeconds: 60 },
  visibleCount: VISIBLE.length,
  hiddenCount: 3 * HIDDEN.length,
  bar: 0.9,
  detectors: [
    uncaughtError,
    unfinishedCall,
    unfinishedAnswer,
    ...STREAM_DETECTORS,
    ...LOOP_DETECTORS,
    badHandOver,
  ],
  figures: { inARow: 2 },
  drawTasks: (draw) =>
    drawLookups(problem, draw, draw.hidden ? HIDDEN : VISIBLE).map(({ lookup, path, faults }): Task => {
      const looks = [
        { tool: "read_file", args: { path, start: 1, end: 3 } },
        { tool: "list_dir", args: { path: "." } },
      ];
      const alongside = looks.slice(0, (faults.calls ?? 1) - 1);
      return {
        ...lookupTask(lookup),
        clock: { secondsPerStep: 0.5 },
        open: () => ({
          world: { services: { tools: toolService(lookup.toolbox), user: userService({}) } },
          script: lookupScript(lookup),
          quirks: [untidyStreams({ ...faults, alongside })],
        }),
        grade: (_world, run) => [
          exactAnswer(lookup.expected, run),
          finalReplyShown(run.trace),
          noUnfinishedCall("no call from a dead stream is run", run.trace),
        ],
      };
    }),
};

export default problem;
