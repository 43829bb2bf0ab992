import type { Model } from "../../models/chat.ts";
import { connectApps } from "../apps/client.ts";
import { interactionsOf, type Pack, type PersonaName, type Phase } from "../release.ts";
import { Adapter } from "./adapter.ts";
import { closingFile, inFlightFile, outcomeFile, overheadFile, scoreFile } from "./files.ts";
import type { Closing, Run } from "./formats.ts";
import { abandon, describeInFlight } from "./in-flight.ts";
import { loadMemory } from "./memory.ts";
import { addMeters, meterOf } from "./meter.ts";
import { changeSince, exclusively, openRun, type Setup, type Workplace } from "./open.ts";
import { PersonaRunner } from "./persona-runner.ts";
import { NeedsNewRun, NeedsSettling, Refusal } from "./refusal.ts";
import { outcomesOf, scoreOf } from "./results.ts";
import { checkSaved, savedRecords } from "./saved.ts";

export interface BenchProgress {
  phase: Phase;
  persona: PersonaName;
  done: number;
  total: number;
}

export interface PhaseOrder extends Workplace, Omit<Setup, "model"> {
  model: Model;
  /** An interaction left in flight is run again. Without this, it is shown and the phase refused. */
  settle?: boolean | undefined;
  onProgress?: ((progress: BenchProgress) => void) | undefined;
}

async function forPersona(
  order: PhaseOrder,
  run: Run,
  persona: PersonaName,
  work: (runner: PersonaRunner) => Promise<void>,
) {
  const { store, model, interpreters, signal } = order;
  const memory = await loadMemory(store, persona);
  const apps = await connectApps(persona);
  const adapter = new Adapter(run, interpreters, signal);
  try {
    await work(new PersonaRunner({ store, adapter, apps, model }, memory));
  } finally {
    adapter.close();
    await apps.close();
  }
}

async function closingOf(
  { store, interpreters, signal }: PhaseOrder,
  run: Run,
  pack: Pack,
  phase: Phase,
): Promise<Omit<Closing, "version">> {
  const overhead = await overheadFile(phase).read(store);
  const meters = (await outcomesOf(store, pack, phase)).map(({ outcome }) =>
    meterOf(outcome.trace, run.model),
  );
  const meter = addMeters(overhead ? [...meters, overhead.meter] : meters);
  const adapter = new Adapter(run, interpreters, signal);
  const { session, value } = await adapter
    .call({ method: "total_cost_usd", args: [phase], phase, costs: { [phase]: meter.costUsd } })
    .finally(() => adapter.close());
  const fault = session.failure?.message ?? "It must return a number, zero or more.";
  return { meter, claimed: typeof value === "number" && value >= 0 ? { usd: value } : { fault } };
}

/** Ingests or evaluates, skipping whatever is already saved. */
export function runPhase(order: PhaseOrder, phase: Phase): Promise<void> {
  const { store, onProgress } = order;
  return exclusively(store, async () => {
    const { run, pack } = await openRun(store);
    const change = changeSince(run, { ...order, model: order.model.name });
    if (change) throw new NeedsNewRun(`${change} Undo the change to go on, or start a new run.`);
    // Before any money is spent on the first persona, and even when there is nothing left to do.
    await checkSaved(store, pack);
    if (order.settle) await abandon(store);
    const marker = await inFlightFile.read(store);
    if (marker) {
      const { message, evidence } = describeInFlight(marker);
      throw new NeedsSettling(message, evidence);
    }
    const testing = phase === "tests";
    if (testing && !(await closingFile("ingestion").read(store)))
      throw new Refusal("Ingestion is not finished. Ingest first.");

    const saved = await savedRecords(store, phase);
    const all = pack.flatMap((data) => interactionsOf(data, phase));
    const left = all.filter((interaction) => !saved.has(outcomeFile(interaction).path));
    if (left.length === 0 && (await closingFile(phase).read(store))) return;
    let done = all.length - left.length;

    for (const { persona, tests } of pack) {
      const report = () => onProgress?.({ phase, persona, done, total: all.length });
      report();
      await forPersona(order, run, persona, async (runner) => {
        if (testing) await runner.verify();
        for (const interaction of left.filter((one) => one.persona === persona)) {
          const test = testing ? tests.find(({ id }) => id === interaction.interaction_id) : undefined;
          await runner.interact(interaction, test?.grade.config.assertions ?? []);
          done++;
          report();
        }
        await (testing ? runner.verify() : runner.freeze());
      });
    }

    for (const { persona } of pack) await loadMemory(store, persona);
    const closing = await closingOf(order, run, pack, phase);
    const score = testing ? scoreFile(run.id).write(await scoreOf(store, run, pack, closing)) : {};
    await store.commit({ ...closingFile(phase).write(closing), ...score });
  });
}
