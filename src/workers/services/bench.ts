/** The memory bench's stages and results, for its page. */
import type { PackName, Phase } from "../../bench/release.ts";
import { settle as settleRun } from "../../bench/run/in-flight.ts";
import type { BenchProgress } from "../../bench/run/phases.ts";
import { Refusal } from "../../bench/run/refusal.ts";
import { listScores } from "../../bench/run/results.ts";
import { detailOf, resultsOf, statusOf } from "../../bench/run/review.ts";
import { type ModelChoice, type ModelStatus, modelNameOf } from "../../models/real/choice.ts";
import { benchStore as store } from "../../storage/bench.ts";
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
    for (const phase of phases) await runPhase({ ...place, source, options: {}, model, onProgress }, phase);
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

export async function overview() {
  const status = await statusOf(store);
  const results = status?.phases.tests.closed ? await resultsOf(store) : undefined;
  return { status, results };
}

export const scores = () => listScores(store);

export const detail = (persona: string, id: string) => detailOf(store, persona, id);

export async function settle(): Promise<void> {
  await settleRun(store);
}

export async function archive(): Promise<Blob> {
  const { packageRun } = await import("../../bench/run/package.ts");
  return new Blob([new Uint8Array(await packageRun(store))]);
}
