import type { z } from "zod";
import type { Interaction, PersonaName, Phase } from "../release.ts";
import * as formats from "./formats.ts";
import { NeedsNewRun } from "./refusal.ts";
import type { Changes, RunStore } from "./store.ts";

export const RUN_FOLDER = "run/";

/** One JSON file of a run. */
class Document<T extends { version: 1 }> {
  readonly path: string;
  readonly #schema: z.ZodType<T>;

  constructor(path: string, schema: z.ZodType<T>) {
    this.path = path;
    this.#schema = schema;
  }

  async read(store: RunStore): Promise<T | undefined> {
    const bytes = await store.read(this.path);
    try {
      return bytes && this.#schema.parse(JSON.parse(new TextDecoder().decode(bytes)));
    } catch {
      throw new NeedsNewRun(
        `${this.path} is damaged, or from a later release. Put it back, or start a new run.`,
      );
    }
  }

  async require(store: RunStore): Promise<T> {
    const value = await this.read(store);
    if (!value) throw new NeedsNewRun(`${this.path} is missing. Put it back, or start a new run.`);
    return value;
  }

  write(value: Omit<T, "version">): Changes {
    return { [this.path]: JSON.stringify({ version: 1, ...value }) };
  }

  remove(): Changes {
    return { [this.path]: null };
  }
}

export const recordsFolder = (phase: Phase) => `${RUN_FOLDER}records/${phase}/`;
export const memoryFolder = (persona: PersonaName) => `${RUN_FOLDER}memory/${persona}/`;

export const runFile = new Document(`${RUN_FOLDER}run.json`, formats.runSchema);
export const inFlightFile = new Document(`${RUN_FOLDER}.inflight`, formats.inFlightSchema);
export const outcomeFile = ({
  phase,
  persona,
  interaction_id,
}: Pick<Interaction, "phase" | "persona" | "interaction_id">) =>
  new Document(`${recordsFolder(phase)}${persona}/${interaction_id}.json`, formats.outcomeSchema);
export const sealFile = (persona: PersonaName) =>
  new Document(`${RUN_FOLDER}seals/${persona}.json`, formats.sealSchema);
export const overheadFile = (phase: Phase) =>
  new Document(`${RUN_FOLDER}${phase}.overhead.json`, formats.overheadSchema);
export const closingFile = (phase: Phase) =>
  new Document(`${RUN_FOLDER}${phase}.done.json`, formats.closingSchema);
export const scoreFile = (id: number | string) => new Document(`scores/${id}.json`, formats.scoreSchema);
