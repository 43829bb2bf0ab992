/** The memory bench's stages and results, for its page. */
import type { PackName, Phase } from "../../bench/release.ts";
import { openRun } from "../../bench/run/open.ts";
import { whyNotPackable } from "../../bench/run/packable.ts";
import type { BenchProgress } from "../../bench/run/phases.ts";
import { Refusal } from "../../bench/run/refusal.ts";
import { listScores } from "../../bench/run/results.ts";
import { detailOf, type RunStatus, resultsOf, statusOf } from "../../bench/run/review.ts";
import { type ModelChoice, type ModelStatus, modelNameOf } from "../../models/real/choice.ts";
import { benchStore as store } from "../../storage/progress/bench.ts";
import type { TaskResult } from "../../trace/events.ts";
import { interpreters } from "../browser/interpreters.ts";

export interface Order {
  source: string;
  model: ModelChoice;
  /** Begins with a new run on this pack, in place of the present one. */
  prepare?: PackName | undefined;
  phases: Phase[];
}

export interface Refused {
  message: string;
  evidence?: TaskResult | undefined;
}

export type Ending = { type: "done" } | { type: "stopped" } | ({ type: "refused" } & Refused);

let running: AbortController | undefined;

export async function advance(
  { source, model: choice, prepare: pack, phases }: Order,
  onProgress?: (progress: BenchProgress) => void,
  onStatus?: (status: ModelStatus) => void,
): Promise<Ending> {
  running = new AbortController();
  const { signal } = running;
  try {
    const [{ prepare }, { runPhase }, { modelFor }] = await Promise.all([
      import("../../bench/run/prepare.ts"),
      import("../../bench/run/phases.ts"),
      import("../model-for.ts"),
      interpreters.spare(),
    ]);
    // First, so that a missing key is found before the present run is replaced.
    const model = await modelFor(choice, onStatus);
    const place = { store, interpreters, signal };
    if (pack) await prepare(place, { source, options: {}, model: modelNameOf(choice) }, pack, true);
    // The page shows an interaction in flight, with its evidence, beside the buttons that lead here.
    const order = { ...place, source, options: {}, model, settle: true, onProgress };
    for (const phase of phases) await runPhase(order, phase);
    return { type: "done" };
  } catch (error) {
    if (signal.aborted) return { type: "stopped" };
    const evidence = error instanceof Refusal ? error.evidence : undefined;
    return { type: "refused", message: (error as Error).message, evidence };
  }
}

export function stop(): void {
  running?.abort();
}

export interface StoredRun {
  status?: RunStatus | undefined;
  /** These two are for a finished run. */
  results?: Awaited<ReturnType<typeof resultsOf>>;
  notPackable?: string | undefined;
}

export async function overview(): Promise<StoredRun> {
  const status = await statusOf(store);
  if (!status?.phases.tests.closed) return { status };
  const { run, pack } = await openRun(store);
  return { status, results: await resultsOf(store), notPackable: await whyNotPackable(store, run, pack) };
}

export const scores = () => listScores(store);

export const detail = (persona: string, id: string) => detailOf(store, persona, id);

export async function archive(): Promise<Blob> {
  const { packageRun } = await import("../../bench/run/package.ts");
  return new Blob([new Uint8Array(await packageRun(store))]);
}
