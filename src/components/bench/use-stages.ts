import { proxy } from "comlink";
import { useRef, useState } from "preact/hooks";
import { forecastTokens } from "../../bench/forecast.ts";
import { PACK_SIZES, type PackName, type Phase } from "../../bench/release.ts";
import type { BenchProgress } from "../../bench/run/phases.ts";
import type { RunStatus } from "../../bench/run/review.ts";
import { PRACTICE_MODEL } from "../../models/chat.ts";
import type { ModelStatus } from "../../models/real/choice.ts";
import type { Refused } from "../../workers/services/bench.ts";
import { download } from "../download.ts";
import { chosenModel } from "../model/choice.ts";
import { confirmSpend } from "../model/confirm-spend.ts";
import { bench } from "./service.ts";
import { type Overview, useOverview } from "./use-overview.ts";

export interface Work {
  /** What it is waiting for, until progress comes. */
  doing: string;
  /** It began with a new run on this pack, so what is stored is out of date. */
  anew?: PackName | undefined;
  progress?: BenchProgress;
  stoppable?: boolean;
}

export interface Stages {
  overview: Overview | undefined;
  work: Work | null;
  /** How the last action ended, in words. */
  ending: string;
  refused: (Refused & { source?: string }) | null;
  modelStatus: ModelStatus | null;
  /** The present run's archive has been saved from this page. */
  packaged: boolean;
  advance(phases: Phase[], anew?: PackName): void;
  pack(): void;
  stop(): void;
}

/** A run is worth a question if it was paid for, or took minutes. */
function mayReplace(status: RunStatus | undefined): boolean {
  if (!status || status.phases.ingestion.done === 0) return true;
  if (status.run.model === PRACTICE_MODEL && status.run.pack === "quick") return true;
  const kept = status.phases.tests.closed
    ? "Its score and code are kept, but not its traces."
    : "It is not finished, so it leaves no score.";
  return confirm(`Replace the present run? ${kept}`);
}

export function useStages(source: string): Stages {
  const [work, setWork] = useState<Work | null>(null);
  const [ending, setEnding] = useState("");
  const [refused, setRefused] = useState<Stages["refused"]>(null);
  const [modelStatus, setModelStatus] = useState<ModelStatus | null>(null);
  const [packagedRun, setPackagedRun] = useState<number>();
  const [overview, refresh] = useOverview(work !== null);
  const current = useRef<Work | null>(null);
  const status = overview?.status;

  async function perform(first: Work, action: (update: (more: Partial<Work>) => void) => Promise<string>) {
    if (current.current) return;
    current.current = first;
    setWork(first);
    setRefused(null);
    setEnding("");
    // Reports come on ports of their own, so one can arrive after the work has ended.
    const update = (more: Partial<Work>) =>
      current.current === first && setWork((now) => now && { ...now, ...more });
    const said = await action(update).catch((error: Error) => {
      setRefused({ message: error.message });
      return "";
    });
    await refresh();
    current.current = null;
    setWork(null);
    setEnding(said);
    setModelStatus((last) => last && { ...last, waiting: null });
  }

  async function advance(phases: Phase[], anew: PackName | undefined, update: (more: Partial<Work>) => void) {
    if (anew && !mayReplace(status)) return "The present run is unchanged.";
    const model = chosenModel();
    const leftIn = (phase: Phase) =>
      anew ? PACK_SIZES[anew][phase] : status ? status.phases[phase].total - status.phases[phase].done : 0;
    const forecast = forecastTokens(Object.fromEntries(phases.map((phase) => [phase, leftIn(phase)])));
    if (forecast.likelyTokens > 0 && !(await confirmSpend({ choice: model, ...forecast })))
      return "Cancelled. Nothing was spent.";

    setModelStatus(null);
    update({ doing: "Starting Python and loading your adapter", stoppable: true });
    const ended = await bench().advance(
      { source, model, prepare: anew, phases },
      proxy((progress: BenchProgress) => update({ progress, anew })),
      proxy(setModelStatus),
    );
    if (ended.type === "refused") setRefused({ ...ended, source });
    if (ended.type !== "done")
      return ended.type === "stopped" ? "Stopped. Every finished interaction is saved." : "";
    return { tests: "Evaluation finished.", ingestion: "Ingested, and memory is frozen.", none: "Prepared." }[
      phases.at(-1) ?? "none"
    ];
  }

  return {
    overview,
    work,
    ending,
    refused,
    modelStatus,
    packaged: !!status && status.run.id === packagedRun,
    advance: (phases, anew) =>
      perform({ doing: "Waiting for your go-ahead" }, (update) => advance(phases, anew, update)),
    pack: () =>
      perform({ doing: "Checking the evidence" }, async () => {
        download("submission.zip", await bench().archive());
        setPackagedRun(status?.run.id);
        return "Saved submission.zip.";
      }),
    stop: () => bench().stop(),
  };
}
