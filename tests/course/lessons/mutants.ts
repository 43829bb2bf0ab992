import { readFileSync } from "node:fs";
import type { Host, Interpreters } from "../../../src/engine/interpreter.ts";

export interface Mutants {
  /** The solution, written out as its mutants are. */
  unchanged: string;
  /** The solution with `print` for each `return`, if it has any. */
  printing: string | null;
  mutants: { name: string; source: string }[];
}

const MUTATOR = readFileSync(new URL("mutants.py", import.meta.url), "utf8");

const host: Host = { serve: async () => ({ halt: true }), print() {}, charge() {}, secondsLeft: () => 60 };

export async function mutantsOf(starter: string, solution: string, python: Interpreters): Promise<Mutants> {
  const files = { "starter.py": Buffer.from(starter), "solution.py": Buffer.from(solution) };
  const ending = await (await python.take()).run({ driver: "script", source: MUTATOR, files }, host);
  if (ending.type !== "returned") throw new Error(`No mutants were made: ${JSON.stringify(ending)}`);
  return JSON.parse(new TextDecoder().decode(ending.files?.["mutants.json"]));
}
