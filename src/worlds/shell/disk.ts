import type { FileChange } from "../../trace/events.ts";

export const PROJECT = "/project";
export const HOME = "/home/dev";

export type Entry =
  { type: "file"; text: string; mode?: number } | { type: "link"; target: string } | { type: "folder" };

/** By absolute path. A command never changes one: it gives another. */
export type Disk = ReadonlyMap<string, Entry>;

export const isInProject = (path: string): boolean => path === PROJECT || path.startsWith(`${PROJECT}/`);

/** As a command in the project would write it. */
export const shortPath = (path: string): string =>
  path.startsWith(`${PROJECT}/`) ? path.slice(PROJECT.length + 1) : path;

/** Relative paths are in the project. The folders above each entry are made too. */
export function diskOf(entries: Record<string, string | Entry>): Disk {
  const disk = new Map<string, Entry>();
  for (const [given, entry] of Object.entries(entries)) {
    const path = given.startsWith("/") ? given : `${PROJECT}/${given}`;
    for (const { index } of path.matchAll(/(?!^)\//g)) disk.set(path.slice(0, index), { type: "folder" });
    disk.set(path, typeof entry === "string" ? { type: "file", text: entry } : entry);
  }
  return disk;
}

export function changedPaths(before: Disk, after: Disk): string[] {
  return [...new Set([...before.keys(), ...after.keys()])]
    .filter((path) => JSON.stringify(before.get(path)) !== JSON.stringify(after.get(path)))
    .sort();
}

export function textAt(disk: Disk, shortOrWhole: string): string | null {
  const entry = disk.get(shortOrWhole) ?? disk.get(`${PROJECT}/${shortOrWhole}`);
  return entry?.type === "file" ? entry.text : null;
}

export function fileChanges(before: Disk, after: Disk): FileChange[] {
  return changedPaths(before, after)
    .map((path) => ({ path: shortPath(path), before: textAt(before, path), after: textAt(after, path) }))
    .filter((change) => change.before !== change.after);
}
