/** The learner's own files in a bench folder. */

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isObject, nestsDeeperThan } from "../../basics/json.ts";
import { EXAMPLES, withMemory } from "../../bench/examples.ts";
import { ADAPTER_FILE } from "../../bench/release.ts";
import { readSource } from "../source-file.ts";
import { hint } from "./hint.ts";

const OPTIONS = "options.json";

const shipped = (name: string) =>
  readFileSync(new URL(`../../content/bench/${name}.py`, import.meta.url), "utf8");

/** The starter, or a worked example as a whole adapter. */
export function adapterSource(example?: string): string {
  if (example === undefined) return shipped("starter");
  if (!Object.hasOwn(EXAMPLES, example)) {
    throw new Error(
      `There is no example called "${example}". There are: ${Object.keys(EXAMPLES).join(", ")}.`,
    );
  }
  return withMemory(shipped("starter"), shipped(`examples/${example}`));
}

export function initProject(folder: string, example?: string): string {
  const source = adapterSource(example);
  const path = join(folder, ADAPTER_FILE);
  if (existsSync(path)) throw new Error(`${path} already exists, and init overwrites nothing.`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(path, source, { flag: "wx" });
  if (!existsSync(join(folder, OPTIONS))) writeFileSync(join(folder, OPTIONS), "{}\n");
  return path;
}

export function requireProject(folder: string): void {
  if (!existsSync(join(folder, ADAPTER_FILE)))
    throw new Error(`There is no ${join(folder, ADAPTER_FILE)}. Make one with: ${hint("init", folder)}`);
}

/** JavaScript would round these without a word, and the adapter would get another number. */
function exactly(key: string, value: unknown): unknown {
  if (typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER)
    throw new Error(`the number in "${key}" is too large to be kept exactly, so put it in quotes`);
  return value;
}

async function readOptions(path: string): Promise<Record<string, unknown>> {
  const text = existsSync(path) ? (await readSource(path)).trim() : "";
  try {
    const options: unknown = JSON.parse(text || "{}", exactly);
    if (!isObject(options) || nestsDeeperThan(options, 32))
      throw new Error("it must be one object, at most 32 levels deep");
    return options;
  } catch (error) {
    throw new Error(`Cannot read ${path}: ${(error as Error).message}.`);
  }
}

export async function readProject(
  folder: string,
): Promise<{ source: string; options: Record<string, unknown> }> {
  return {
    source: await readSource(join(folder, ADAPTER_FILE)),
    options: await readOptions(join(folder, OPTIONS)),
  };
}
