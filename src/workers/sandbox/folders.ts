import type { PyodideAPI } from "pyodide";
import type { Folder } from "../../engine/interpreter.ts";

type FileSystem = PyodideAPI["FS"];

const namesIn = (fs: FileSystem, path: string): string[] =>
  fs.readdir(path).filter((name: string) => name !== "." && name !== "..");

export function writeFolder(fs: FileSystem, root: string, files: Record<string, Uint8Array | string>): void {
  fs.mkdirTree(root);
  for (const [name, content] of Object.entries(files)) {
    const path = `${root}/${name}`;
    fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    // The file system would write through a Node Buffer into the original.
    fs.writeFile(path, typeof content === "string" ? content : new Uint8Array(content));
  }
}

export function readFolder(fs: FileSystem, root: string, prefix = ""): Folder {
  const files: Folder = {};
  for (const name of namesIn(fs, root)) {
    const path = `${root}/${name}`;
    const { mode } = fs.lstat(path);
    if (fs.isDir(mode)) Object.assign(files, readFolder(fs, path, `${prefix}${name}/`));
    else if (fs.isFile(mode)) files[prefix + name] = fs.readFile(path);
  }
  return files;
}

export function removeFolder(fs: FileSystem, root: string): void {
  fs.chdir("/");
  if (!fs.analyzePath(root).exists) return;
  for (const name of namesIn(fs, root)) {
    const path = `${root}/${name}`;
    if (fs.isDir(fs.lstat(path).mode)) removeFolder(fs, path);
    else fs.unlink(path);
  }
  fs.rmdir(root);
}
