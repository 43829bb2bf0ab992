/** The bench's present run in a progress file. Its files fit only each other, so it travels whole or not at all. */
import * as z from "zod/mini";
import { benchRun, benchStore, type Content, RUN_FILE } from "../progress/bench.ts";
import type { Writes } from "../store/records.ts";

export const BENCH_RUN_VERSION = 1;

/** By path. */
export type RunFiles = Map<string, Content>;

/** `kept`: this browser's run has work that the file's lacks, or is being worked on. */
export type RunImport = "added" | "unchanged" | "kept";

const packedFiles = z.record(
  z.string().check(z.startsWith("run/")),
  z.union([z.string(), z.object({ base64: z.string() })]),
);

export async function packBenchRun(): Promise<object | undefined> {
  const entries = await benchRun.entries();
  if (!entries.some(([path]) => path === RUN_FILE)) return undefined;
  const files = entries.map(([path, content]) => [
    path,
    typeof content === "string" ? content : { base64: content.toBase64() },
  ]);
  return { version: BENCH_RUN_VERSION, files: Object.fromEntries(files) };
}

/** Nothing if they have the wrong shape. What is in each file, the bench checks as it reads it. */
export function unpackBenchRun(packed: unknown): RunFiles | undefined {
  try {
    const files: RunFiles = new Map();
    for (const [path, content] of Object.entries(packedFiles.parse(packed)))
      files.set(path, typeof content === "string" ? content : Uint8Array.fromBase64(content.base64));
    return files.has(RUN_FILE) ? files : undefined;
  } catch {
    return undefined;
  }
}

function hasEveryRecord(run: RunFiles, of: RunFiles): boolean {
  return [...of].every(([path, content]) => !path.startsWith("run/records/") || run.get(path) === content);
}

function choose(here: RunFiles, imported: RunFiles): RunImport {
  if (!here.has(RUN_FILE)) return hasEveryRecord(imported, here) ? "added" : "kept";
  if (hasEveryRecord(here, imported)) return "unchanged";
  return hasEveryRecord(imported, here) ? "added" : "kept";
}

/** Has `commit` put the imported run in place of the one here, unless that would lose a finished interaction. */
export async function importBenchRun<T>(
  imported: RunFiles,
  commit: (writes: Writes) => Promise<T>,
): Promise<T & { benchRun: RunImport }> {
  const unlock = await benchStore.lock();
  try {
    const [here, paths] = [new Map(await benchRun.entries()), await benchRun.keys()];
    const isReadable = here.size === paths.length;
    const outcome = unlock && isReadable ? choose(here, imported) : "kept";
    const writes: Writes = new Map();
    if (outcome === "added") {
      for (const path of paths) writes.set(benchRun.pathOf(path), undefined);
      for (const [path, content] of imported) writes.set(benchRun.pathOf(path), benchRun.wrap(content));
    }
    return { ...(await commit(writes)), benchRun: outcome };
  } finally {
    await unlock?.();
  }
}
