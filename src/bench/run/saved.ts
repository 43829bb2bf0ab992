/** What a run has saved so far, and whether all of it is still there. */
import { type Interaction, interactionsOf, type Pack, type PersonaData, type Phase } from "../release.ts";
import { closingFile, outcomeFile, recordsFolder, sealFile } from "./files.ts";
import { loadMemory } from "./memory.ts";
import { NeedsNewRun } from "./refusal.ts";
import type { RunStore } from "./store.ts";

/** The paths of a phase's records, without whatever else has got into their folders. */
export async function savedRecords(store: RunStore, phase: Phase): Promise<Set<string>> {
  return new Set((await store.list(recordsFolder(phase))).filter((path) => /\/\d+\.json$/.test(path)));
}

function lastSaved(interactions: Interaction[], saved: Set<string>): number {
  return interactions.findLastIndex((interaction) => saved.has(outcomeFile(interaction).path));
}

async function requireRecords(store: RunStore, interactions: Interaction[]): Promise<void> {
  for (const interaction of interactions) await outcomeFile(interaction).require(store);
}

/** A memory holds exactly the messages that have a record. Otherwise one would be read twice, or never. */
async function checkHistory(store: RunStore, data: PersonaData, saved: Set<string>, closed: boolean) {
  const history = interactionsOf(data, "ingestion");
  const recorded = lastSaved(history, saved);
  const file = sealFile(data.persona);
  const seal = await (closed || recorded >= 0 ? file.require(store) : file.read(store));
  // A seal need not name its last message.
  const remembered = seal?.frozen
    ? history.length - 1
    : seal?.lastMessage
      ? history.findIndex(({ interaction_id }) => interaction_id === seal.lastMessage)
      : recorded;
  if (remembered < recorded || (closed && !seal?.frozen))
    throw new NeedsNewRun(`${file.path} is older than the records. Put it back, or start a new run.`);
  await requireRecords(store, history.slice(0, remembered + 1));
  await loadMemory(store, data.persona);
}

/** Refuses a run that has lost a record or a seal, or in which one is damaged or a memory has changed. */
export async function checkSaved(store: RunStore, pack: Pack): Promise<void> {
  const isClosed = async (phase: Phase) => (await closingFile(phase).read(store)) !== undefined;
  const [ingested, frozen] = [await savedRecords(store, "ingestion"), await isClosed("ingestion")];
  for (const data of pack) await checkHistory(store, data, ingested, frozen);

  // Tests run in order, so a gap is a test that has been run, and it gets no second try.
  const tests = pack.flatMap((data) => interactionsOf(data, "tests"));
  const run = (await isClosed("tests"))
    ? tests.length
    : lastSaved(tests, await savedRecords(store, "tests")) + 1;
  await requireRecords(store, tests.slice(0, run));
}
