import { type Interaction, interactionsOf, type Pack, type Phase, TEST_KINDS } from "../release.ts";
import { closingFile, outcomeFile, scoreFile } from "./files.ts";
import type { BenchScore, Closing, Outcome, Run } from "./formats.ts";
import { addMeters } from "./meter.ts";
import type { RunStore } from "./store.ts";

export async function outcomesOf(store: RunStore, pack: Pack, phase: Phase) {
  const found: { interaction: Interaction; outcome: Outcome }[] = [];
  for (const interaction of pack.flatMap((data) => interactionsOf(data, phase))) {
    found.push({ interaction, outcome: await outcomeFile(interaction).require(store) });
  }
  return found;
}

export const hasPassed = ({ failure, verdicts }: Outcome) => !failure && !verdicts.includes(false);

/** Each test of a finished run, with its outcome. */
export async function testsOf(store: RunStore, pack: Pack) {
  const tests = pack.flatMap(({ tests }) => tests);
  return (await outcomesOf(store, pack, "tests")).flatMap((found, at) =>
    tests[at] ? { ...found, test: tests[at] } : [],
  );
}

/** The adapter may know of costs that the runner cannot see, but it cannot make the runner's go away. */
export function costOf({ meter, claimed }: Omit<Closing, "version">): number {
  return Math.max(meter.costUsd, "usd" in claimed ? claimed.usd : 0);
}

function median(values: number[]): number {
  const sorted = [...values].sort((a, b) => a - b);
  return ((sorted[(sorted.length - 1) >> 1] ?? 0) + (sorted[sorted.length >> 1] ?? 0)) / 2;
}

export async function scoreOf(
  store: RunStore,
  run: Run,
  pack: Pack,
  closing: Omit<Closing, "version">,
): Promise<Omit<BenchScore, "version">> {
  const tests = await testsOf(store, pack);
  const tally = (some: typeof tests) => ({
    passed: some.filter(({ outcome }) => hasPassed(outcome)).length,
    total: some.length,
  });
  const grouped = (names: string[], nameOf: (one: (typeof tests)[number]) => string) =>
    Object.fromEntries(names.map((name) => [name, tally(tests.filter((one) => nameOf(one) === name))]));
  const ingestion = await closingFile("ingestion").require(store);
  const { tokens, cached, unpriced } = addMeters([ingestion.meter, closing.meter]);
  const costUsd = costOf(ingestion) + costOf(closing);
  return {
    id: run.id,
    pack: run.pack,
    model: run.model,
    source: run.source,
    ...tally(tests),
    byPersona: grouped(
      pack.map(({ persona }) => persona),
      ({ interaction }) => interaction.persona,
    ),
    byKind: grouped(Object.keys(TEST_KINDS), ({ test }) => test.kind),
    costUsd: unpriced > 0 && costUsd === 0 ? null : costUsd,
    tokens,
    cached,
    medianLatencyMs: median(tests.map(({ outcome }) => outcome.durationMs)),
  };
}

/** Newest first. One that cannot be read is left out. */
export async function listScores(store: RunStore): Promise<BenchScore[]> {
  const ids = (await store.list("scores/")).flatMap((path) => /^scores\/(\d+)\.json$/.exec(path)?.[1] ?? []);
  const scores = await Promise.all(
    ids.map((id) =>
      scoreFile(id)
        .read(store)
        .catch(() => undefined),
    ),
  );
  return scores.filter((score) => score !== undefined).sort((a, b) => b.id - a.id);
}
