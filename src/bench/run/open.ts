import { sameJson } from "../../basics/json.ts";
import { sha256 } from "../../basics/sha256.ts";
import { plainText } from "../../basics/source-text.ts";
import type { Interpreters } from "../../engine/interpreter.ts";
import { generatePack } from "../data/pack.ts";
import { type Pack, type PackName, releaseOf } from "../release.ts";
import { runFile } from "./files.ts";
import type { Run } from "./formats.ts";
import { NeedsNewRun, Refusal } from "./refusal.ts";
import type { RunStore } from "./store.ts";

export interface Workplace {
  store: RunStore;
  interpreters: Interpreters;
  signal?: AbortSignal | undefined;
}

/** What the learner has now. A run goes on only with what it began with. */
export type Setup = Pick<Run, "source" | "options" | "model">;

const packs = new Map<PackName, Pack>();

export function packNamed(name: PackName): Pack {
  const pack = packs.get(name) ?? generatePack(name);
  packs.set(name, pack);
  return pack;
}

export const releaseDigest = (name: PackName) => sha256(JSON.stringify(releaseOf(packNamed(name))));

/** The same code, whichever editor saved it. */
export const plainSource = (source: string) => plainText(source).trimEnd();

export async function exclusively<T>(store: RunStore, work: () => Promise<T>): Promise<T> {
  // Whoever only looks at the run holds the lock too, for a moment.
  const again = () => new Promise((resolve) => setTimeout(resolve, 200)).then(() => store.lock());
  const unlock = (await store.lock()) ?? (await again());
  if (!unlock)
    throw new Refusal("Another runner is already working on this run. Wait for it to finish, or stop it.");
  try {
    return await work();
  } finally {
    await unlock();
  }
}

/** The run, provided that its data is this release's. */
export async function openRun(store: RunStore): Promise<{ run: Run; pack: Pack }> {
  const run = await runFile.read(store);
  if (!run) throw new Refusal("There is no run yet. Prepare one first.");
  if (run.release !== (await releaseDigest(run.pack))) {
    throw new NeedsNewRun("The bench's data has changed since this run was prepared. Start a new run.");
  }
  return { run, pack: packNamed(run.pack) };
}

export function changeSince(run: Run, { source, options, model }: Setup): string | undefined {
  if (plainSource(source) !== plainSource(run.source))
    return "The code in my_harness.py has changed since this run was prepared.";
  if (!sameJson(options, run.options)) return "The options have changed since this run was prepared.";
  if (model !== run.model)
    return `The model has changed since this run was prepared, from ${run.model} to ${model}.`;
  return undefined;
}
