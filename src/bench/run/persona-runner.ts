import type { Model } from "../../models/chat.ts";
import type { Apps } from "../apps/client.ts";
import type { Check } from "../checks.ts";
import { datedMessage, type Interaction, nameOf } from "../release.ts";
import type { Adapter } from "./adapter.ts";
import { converse } from "./converse.ts";
import { inFlightFile, outcomeFile } from "./files.ts";
import type { Outcome } from "./formats.ts";
import { abandon, chargeOverhead } from "./in-flight.ts";
import { loadMemory, type Memory, reviseMemory } from "./memory.ts";
import { Refusal } from "./refusal.ts";
import { asTaskResult } from "./shown.ts";
import type { RunStore } from "./store.ts";

const MAX_HANGS = 3;

interface Parts {
  store: RunStore;
  adapter: Adapter;
  apps: Apps;
  model: Model;
}

/** Takes one persona through one phase. It has an interpreter, apps and a memory that no other persona sees. */
export class PersonaRunner {
  readonly #parts: Parts;
  #memory: Memory;
  #hangs = 0;

  constructor(parts: Parts, memory: Memory) {
    this.#parts = parts;
    this.#memory = memory;
  }

  /** Marks the interaction, holds it, then saves its record and its memory and lifts the mark, all at once. */
  async interact(interaction: Interaction, checks: Check[]): Promise<void> {
    const { store, ...parts } = this.#parts;
    const mark = (trace: Outcome["trace"]) => store.commit(inFlightFile.write({ interaction, trace }));
    await mark([]);
    try {
      const { outcome, files } = await converse({
        ...parts,
        interaction,
        checks,
        memory: this.#memory,
        onServed: mark,
      });
      if (outcome.failure && this.#stopsTheRun(interaction, outcome.failure.kind)) {
        const evidence = asTaskResult(datedMessage(interaction), interaction.phase, outcome);
        throw new Refusal(
          `Stopped at ${nameOf(interaction)}, and nothing of it was saved. ${outcome.failure.message}`,
          evidence,
        );
      }
      const revised =
        interaction.phase === "ingestion"
          ? await reviseMemory(this.#memory, files, { lastMessage: interaction.interaction_id })
          : undefined;
      await store.commit({
        ...revised?.changes,
        ...outcomeFile(interaction).write(outcome),
        ...inFlightFile.remove(),
      });
      this.#memory = revised?.memory ?? this.#memory;
    } catch (error) {
      await abandon(store);
      throw error;
    }
  }

  /** A test that crashes or passes its budget only fails. A hole in memory or a broken rule would spoil the score. */
  #stopsTheRun({ phase }: Interaction, kind: string): boolean {
    if (kind === "time") this.#hangs++;
    return phase === "ingestion" || kind === "rule" || this.#hangs >= MAX_HANGS;
  }

  async freeze(): Promise<void> {
    const { store, adapter, model } = this.#parts;
    const memory = this.#memory;
    if (memory.seal.frozen) return;
    const { session, value, files } = await adapter.call({
      method: "freeze",
      args: [memory.persona],
      phase: "ingestion",
      memory,
      model,
    });
    const spent = await chargeOverhead(store, "ingestion", session.trace);
    const revised = session.failure
      ? undefined
      : await reviseMemory(memory, files, { frozen: { checkpoint: value ?? null } });
    await store.commit({ ...spent, ...revised?.changes });
    if (session.failure) {
      throw new Refusal(
        `\`freeze\` failed for ${memory.persona}. ${session.failure.message}`,
        asTaskResult("freeze", "ingestion", session),
      );
    }
  }

  /** Checks the stored memory against the runner's own digests, then asks the adapter. */
  async verify(): Promise<void> {
    const { store, adapter } = this.#parts;
    const memory = await loadMemory(store, this.#memory.persona);
    const args = [memory.persona, memory.seal.frozen?.checkpoint];
    const { session } = await adapter.call({ method: "verify_checkpoint", args, phase: "tests", memory });
    if (session.failure) {
      const evidence = asTaskResult("verify_checkpoint", "tests", session);
      throw new Refusal(
        `\`verify_checkpoint\` refused ${memory.persona}'s memory. ${session.failure.message}`,
        evidence,
      );
    }
  }
}
