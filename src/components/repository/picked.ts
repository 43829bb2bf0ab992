/** Turns what a file input or a drop holds into one shape. Nothing is read here. */

import { checkFileCount } from "../../repo/unpacking/limits.ts";
import { isClutter, keptPath } from "../../repo/unpacking/paths.ts";
import type { Picked } from "../../workers/services/repositories.ts";

type FolderFiles = { path: string; file: File }[];

export function pickedFolder(name: string, files: File[]): Picked {
  const all = files.map((file) => ({ path: file.webkitRelativePath, file }));
  return { name, folder: all.filter(({ path }) => keptPath(path)) };
}

async function childrenOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const children: FileSystemEntry[] = [];
  // A reader hands its entries over in batches, and ends with an empty one.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return children;
    children.push(...batch.filter(({ name }) => !isClutter(name)));
  }
}

async function gather(folder: FileSystemDirectoryEntry, found: FolderFiles): Promise<void> {
  for (const child of await childrenOf(folder)) {
    if (child.isDirectory) await gather(child as FileSystemDirectoryEntry, found);
    else {
      const file = await new Promise<File>((resolve, reject) =>
        (child as FileSystemFileEntry).file(resolve, reject),
      );
      found.push({ path: child.fullPath.slice(1), file });
      checkFileCount(found);
    }
  }
}

/** Call it while the drop event is being handled: the browser empties `item` afterwards. */
export async function pickedByDrop(name: string, item: DataTransferItem): Promise<Picked> {
  const entry = item.webkitGetAsEntry();
  if (!entry?.isDirectory) return { name, archive: item.getAsFile() ?? new Blob() };
  const folder: FolderFiles = [];
  await gather(entry as FileSystemDirectoryEntry, folder);
  return { name, folder };
}
