import { holdsCredential } from "../evidence/rules.ts";
import type { PackName } from "../release.ts";
import { Adapter } from "./adapter.ts";
import { inFlightFile, RUN_FOLDER, runFile } from "./files.ts";
import type { Run } from "./formats.ts";
import { changeSince, exclusively, plainSource, releaseDigest, type Setup, type Workplace } from "./open.ts";
import { NeedsNewRun, Refusal } from "./refusal.ts";
import { savedRecords } from "./saved.ts";
import { asTaskResult } from "./shown.ts";
import type { RunStore } from "./store.ts";

export async function hasBegun(store: RunStore): Promise<boolean> {
  return (
    (await savedRecords(store, "ingestion")).size > 0 ||
    (await store.list(`${RUN_FOLDER}seals/`)).some((path) => path.endsWith(".json")) ||
    (await store.read(inFlightFile.path)) !== undefined
  );
}

async function identityOf({ interpreters, signal }: Workplace, setup: Setup): Promise<unknown> {
  const adapter = new Adapter(setup, interpreters, signal);
  const { session, value } = await adapter
    .call({ method: "identity", phase: "ingestion" })
    .finally(() => adapter.close());
  if (session.failure) {
    throw new Refusal(
      `The adapter could not be loaded. ${session.failure.message}`,
      asTaskResult("identity()", "ingestion", session),
    );
  }
  if (holdsCredential([value, setup.options])) {
    throw new Refusal(
      "`identity()` or the options hold something that looks like a key. They are saved with the run, so leave it out.",
    );
  }
  return value;
}

/** Loads the adapter and saves what it is. A run that has begun is replaced only with `anew`. Calls no model. */
export function prepare(
  place: Workplace,
  setup: Setup,
  pack: PackName,
  anew = false,
): Promise<Omit<Run, "version">> {
  const { store } = place;
  return exclusively(store, async () => {
    const release = await releaseDigest(pack);
    if (!anew && (await hasBegun(store))) {
      const run = await runFile.require(store);
      const change =
        run.release === release
          ? changeSince(run, setup)
          : `This run is on ${run.pack === pack ? "older data" : `the ${run.pack} pack`}.`;
      if (change)
        throw new NeedsNewRun(`${change} Start a new run to replace it; a finished run's score is kept.`);
      return run;
    }
    const source = `${plainSource(setup.source)}\n`;
    const run = {
      id: Date.now(),
      pack,
      release,
      ...setup,
      source,
      identity: await identityOf(place, { ...setup, source }),
    };
    const cleared = (await store.list(RUN_FOLDER)).map((path) => [path, null]);
    await store.commit({ ...Object.fromEntries(cleared), ...runFile.write(run) });
    return run;
  });
}
