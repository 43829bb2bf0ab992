import { type FileIndex, type IndexedFile, indexOf } from "./file-index.ts";
import type { Files } from "./repository.ts";
import { MAX_MATCHES, searchFor } from "./search.ts";
import {
  type Arguments,
  checkArguments,
  lineArgument,
  Miss,
  normalPath,
  quoted,
  textArgument,
} from "./tool-arguments.ts";
import { toolSchemas } from "./tool-schemas.ts";

export { linesOf, overlay } from "./file-index.ts";
export { MAX_MATCHES } from "./search.ts";
export { normalPath } from "./tool-arguments.ts";

/** The file at `path`, or the files below it. */
function filesAt(index: FileIndex, path: string): Iterable<[string, IndexedFile]> {
  if (path === "") return index;
  const file = index.get(path);
  if (file) return [[path, file]];
  const folder = `${path}/`;
  const below = [...index].filter(([candidate]) => candidate.startsWith(folder));
  if (below.length === 0) throw new Miss(`no such file or folder: ${quoted(path)}.`);
  return below;
}

function listDir(index: FileIndex, args: Arguments): string {
  const path = normalPath(textArgument(args, "path", "."));
  if (index.has(path)) throw new Miss(`${quoted(path)} is a file, not a folder.`);
  const names = new Set<string>();
  for (const [below] of filesAt(index, path)) {
    const rest = below.slice(path === "" ? 0 : path.length + 1);
    names.add(rest.slice(0, rest.indexOf("/") + 1 || undefined));
  }
  return [...names].join("\n");
}

function grep(index: FileIndex, args: Arguments): string {
  const pattern = textArgument(args, "pattern");
  const path = normalPath(textArgument(args, "path", "."));
  const matchesIn = searchFor(pattern);
  const shown: string[] = [];
  let total = 0;
  for (const [name, file] of filesAt(index, path)) {
    const { count, first } = matchesIn(file);
    total += count;
    for (const at of first.slice(0, MAX_MATCHES - shown.length))
      shown.push(`${name}:${at + 1}:${file.lines[at]}`);
  }
  if (total === 0) throw new Miss(`no match for ${quoted(pattern)}${path && ` in ${quoted(path)}`}.`);
  const more = total - shown.length;
  if (more > 0) shown.push(`... ${more} more ${more === 1 ? "match" : "matches"} not shown`);
  return shown.join("\n");
}

function readFile(index: FileIndex, args: Arguments): string {
  const path = normalPath(textArgument(args, "path"));
  // Models often send 0 for the top of a file. The numbered reply leaves no doubt.
  const start = lineArgument(args, "start") || 1;
  const end = lineArgument(args, "end");
  const lines = index.get(path)?.lines;
  if (!lines) {
    filesAt(index, path);
    throw new Miss(`${quoted(path || ".")} is a folder, not a file.`);
  }
  if (end !== undefined && end < start) throw new Miss(`"end" (${end}) is before "start" (${start}).`);
  if (start > Math.max(lines.length, 1))
    throw new Miss(`"start" is ${start}, but ${quoted(path)} ends at line ${lines.length}.`);
  return lines
    .slice(start - 1, end)
    .map((line, offset) => `${start + offset}: ${line}`)
    .join("\n");
}

const TOOLS = new Map([
  ["list_dir", { run: listDir, takes: ["path"] }],
  ["grep", { run: grep, takes: ["pattern", "path"] }],
  ["read_file", { run: readFile, takes: ["path", "start", "end"] }],
]);

/** `list_dir`, `grep` and `read_file` over `files`, which must not change afterwards: use `overlay`. */
export function repoTools(files: Files) {
  return {
    schemas: toolSchemas(),
    call(name: string, args: unknown): { text: string } {
      try {
        const tool = TOOLS.get(name);
        if (!tool)
          throw new Miss(`no tool named ${quoted(name)}. The tools are: ${[...TOOLS.keys()].join(", ")}.`);
        return { text: tool.run(indexOf(files), checkArguments(name, args, tool.takes)) };
      } catch (error) {
        if (error instanceof Miss) return { text: `ERROR: ${error.message}` };
        throw error;
      }
    },
  };
}
