import { sha256 } from "../../basics/sha256.ts";
import type { Folder } from "../../engine/interpreter.ts";
import type { PersonaName } from "../release.ts";
import { memoryFolder, sealFile } from "./files.ts";
import type { Seal } from "./formats.ts";
import { NeedsNewRun } from "./refusal.ts";
import type { Changes, RunStore } from "./store.ts";

export const MAX_MEMORY_BYTES = 16_000_000;
const MAX_MEMORY_FILES = 2_000;
/** These names become paths on the learner's disk, so none may lead out of the folder. */
const SAFE_PART = /^(?!\.\.?$)[^\\\0]{1,200}$/;
/** What a file manager or an editor leaves in a folder that someone has only looked at. */
const LITTER = /(?:^|\/)(?:\.DS_Store|\._[^/]*|(?:eh)?Thumbs\.db|desktop\.ini|\.directory|\.[^/]+\.sw[op])$/i;

/** One persona's files, which the adapter sees as `work_dir`. */
export interface Memory {
  persona: PersonaName;
  files: Folder;
  seal: Omit<Seal, "version">;
}

async function digests(files: Folder): Promise<Seal["files"]> {
  return Object.fromEntries(
    await Promise.all(Object.entries(files).map(async ([name, bytes]) => [name, await sha256(bytes)])),
  );
}

function changedNames(before: Seal["files"], after: Seal["files"]): string[] {
  return Object.keys({ ...before, ...after }).filter((name) => before[name] !== after[name]);
}

/** Says how `files` differ from the sealed memory, if they do. */
export async function differenceFrom(
  { files: sealed }: Memory["seal"],
  files: Folder,
): Promise<string | undefined> {
  const found = await digests(files);
  const verb = (name: string) => (!(name in sealed) ? "added" : name in found ? "changed" : "removed");
  const changes = changedNames(sealed, found).map((name) => `${name} was ${verb(name)}`);
  return changes.slice(0, 3).join(", ") || undefined;
}

/** Refuses a memory that is not as the runner left it. */
export async function loadMemory(store: RunStore, persona: PersonaName): Promise<Memory> {
  const folder = memoryFolder(persona);
  const seal = (await sealFile(persona).read(store)) ?? { files: {} };
  const files: Folder = {};
  for (const path of await store.list(folder)) {
    const name = path.slice(folder.length);
    if (name in seal.files || !LITTER.test(name)) files[name] = (await store.read(path)) ?? new Uint8Array();
  }
  const difference = await differenceFrom(seal, files);
  if (difference) {
    throw new NeedsNewRun(
      `${persona}'s memory has changed since its checkpoint: ${difference}. Put it back, or start a new run.`,
    );
  }
  return { persona, files, seal };
}

export function faultInMemory(files: Folder): string | undefined {
  const names = Object.keys(files);
  const bytes = Object.values(files).reduce((sum, { length }) => sum + length, 0);
  if (bytes > MAX_MEMORY_BYTES || names.length > MAX_MEMORY_FILES) {
    return `A persona's memory may hold ${MAX_MEMORY_BYTES / 1e6} MB in ${MAX_MEMORY_FILES} files, and this one would hold ${(bytes / 1e6).toFixed(1)} MB in ${names.length}.`;
  }
  const odd = names.find(
    (name) => name.length > 500 || !name.split("/").every((part) => SAFE_PART.test(part)),
  );
  return (
    odd &&
    `A memory file cannot be named ${JSON.stringify(odd.slice(0, 80))}. Use a short name with no backslash.`
  );
}

/** The memory with these files, and the changes that store it. Only files that differ are written. */
export async function reviseMemory(
  { persona, seal: before }: Memory,
  files: Folder,
  reached: Pick<Seal, "lastMessage" | "frozen"> = {},
): Promise<{ memory: Memory; changes: Changes }> {
  const seal = { ...before, files: await digests(files), ...reached };
  const written = changedNames(before.files, seal.files).map((name) => [
    memoryFolder(persona) + name,
    files[name] ?? null,
  ]);
  return {
    memory: { persona, files, seal },
    changes: { ...Object.fromEntries(written), ...sealFile(persona).write(seal) },
  };
}
