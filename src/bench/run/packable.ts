import { nameOf, type Pack } from "../release.ts";
import { closingFile } from "./files.ts";
import type { Run } from "./formats.ts";
import { outcomesOf } from "./results.ts";
import type { RunStore } from "./store.ts";

/** Why a run, however sound, cannot be put in the archive's format. */
export async function whyNotPackable(store: RunStore, run: Run, pack: Pack): Promise<string | undefined> {
  if (run.pack !== "full")
    return "The format needs three personas and 600 tests, so only a run on the full pack can be packaged.";
  for (const phase of ["ingestion", "tests"] as const) {
    const closing = await closingFile(phase).read(store);
    if (!closing) return phase === "tests" ? "Evaluation is not finished." : "Ingestion is not finished.";
    if ("fault" in closing.claimed) return `\`total_cost_usd("${phase}")\` failed. ${closing.claimed.fault}`;
    if (closing.meter.estimated > 0)
      return `The provider reported no usage for ${closing.meter.estimated} of its replies, so it was estimated, and the format allows only reported usage.`;
  }
  const cut = (await outcomesOf(store, pack, "tests")).find(({ outcome }) => outcome.failure);
  return (
    cut &&
    `The format needs a whole conversation for every test, and ${nameOf(cut.interaction)} ended without one. ${cut.outcome.failure?.message}`
  );
}
