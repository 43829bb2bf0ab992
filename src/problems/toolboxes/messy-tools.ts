/** Twelve tools as a team might pile them up: overlapping, vaguely named, wordy, and one out of date. */

import { hashText } from "../../basics/seeded.ts";
import type { Files } from "../../repo/repository.ts";
import { linesOf, normalPath, repoTools } from "../../repo/tools.ts";
import type { ToolOutcome } from "../../worlds/tools.ts";

export interface Project {
  files: Files;
  /** The files as they were when the search index was built. */
  indexed: Files;
  ownerOf(path: string): { owner: string; previous: string };
}

export interface MessyTool {
  name: string;
  description: string;
  /** Each parameter's description. All are text, and all but those that start with "Optional" are required. */
  parameters: Record<string, string>;
  run(args: Record<string, string>, project: Project): string | ToolOutcome;
}

const MAX_DUMP_CHARACTERS = 60_000;

const grep = (files: Files, pattern = "", path = ".") =>
  repoTools(files).call("grep", { pattern, path }).text;
const read = (files: Files, args: object) => repoTools(files).call("read_file", args).text;

function aboutFile(
  files: Files,
  given: string | undefined,
  describe: (path: string, text: string) => object,
): string {
  const path = normalPath(given ?? "");
  const text = files.get(path);
  if (text === undefined) return `ERROR: no such file: ${JSON.stringify(path.slice(0, 200))}.`;
  const envelope = { status: "ok", api_version: "2.3", request_id: hashText(path).toString(16), path };
  return JSON.stringify({ ...envelope, ...describe(path, text) }, null, 2);
}

export const MESSY_TOOLS: MessyTool[] = [
  {
    name: "find",
    description: "Find, search for or look up anything in the project by name.",
    parameters: { what: "The name." },
    run: ({ what = "" }, { files }) =>
      [...files.keys()].filter((path) => path.includes(what)).join("\n") ||
      "ERROR: no match among the names of files.",
  },
  {
    name: "search",
    description: "Search the project and get matching lines, fast.",
    parameters: { q: "The query." },
    run({ q }, { files, indexed }) {
      const [old, truth] = [grep(indexed, q), grep(files, q)];
      const text = old.startsWith("ERROR:") ? old : `index built 412 days ago\n${old}`;
      return old === truth ? text : { text, fault: { kind: "stale", truth } };
    },
  },
  {
    name: "fetch",
    description: "Fetch, open or read the contents of an item.",
    parameters: { id: "The path of the item." },
    run: ({ id }, { files }) => aboutFile(files, id, (_, content) => ({ encoding: "utf-8", content })),
  },
  {
    name: "info",
    description: "Details of a target, such as its size, type or owner.",
    parameters: { target: "A path." },
    run: ({ target }, { files }) =>
      aboutFile(files, target, (path, text) => ({
        type: path.slice(path.lastIndexOf(".") + 1),
        characters: text.length,
        line_count: linesOf(text).length,
        permissions: "rw-r--r--",
        checksum: hashText(text).toString(16),
      })),
  },
  {
    name: "tree",
    description: "List everything.",
    parameters: {},
    run: (_, { files }) => [...files].map(([path, text]) => `${path} (${text.length} characters)`).join("\n"),
  },
  {
    name: "peek",
    description: "Peek at f.",
    parameters: { f: "A file." },
    run: ({ f }, { files }) => read(files, { path: f, end: 10 }),
  },
  {
    name: "scan",
    description: "Scan for expr.",
    parameters: { expr: "A regular expression.", within: "Optional. A file or folder." },
    run: ({ expr, within }, { files }) => grep(files, expr, within),
  },
  {
    name: "tally",
    description: "Tally for expr.",
    parameters: { expr: "A regular expression." },
    run({ expr }, { files }) {
      const hits = grep(files, expr);
      const more = /\.\.\. (\d+) more \w+ not shown$/.exec(hits);
      return hits.startsWith("ERROR:")
        ? hits
        : `${hits.split("\n").length + (more ? Number(more[1]) - 1 : 0)} lines in all`;
    },
  },
  {
    name: "cut",
    description: "Part of f.",
    parameters: { f: "A file.", span: "Such as 10-40." },
    run({ f, span = "" }, { files }) {
      const ends = /^\s*(\d+)\s*-\s*(\d+)\s*$/.exec(span);
      return ends
        ? read(files, { path: f, start: Number(ends[1]), end: Number(ends[2]) })
        : 'ERROR: "span" must look like 10-40.';
    },
  },
  {
    name: "dump",
    description: "Dump the configuration.",
    parameters: {},
    run: (_, { files }) =>
      [...files]
        .filter(([path]) => /\.(toml|ini|cfg)$/.test(path))
        .map(([path, text]) => `==== ${path} ====\n${text}`)
        .join("\n")
        .slice(0, MAX_DUMP_CHARACTERS),
  },
  {
    name: "who",
    description: "The owner entry for p.",
    parameters: { p: "A path." },
    run: ({ p }, { files, ownerOf }) =>
      aboutFile(files, p, (path) => {
        const { owner, previous } = ownerOf(path);
        return {
          previous_owner: previous,
          owner,
          review_policy: "one approval",
          escalation: "weekly triage",
        };
      }),
  },
  {
    name: "exec",
    description: "Do something.",
    parameters: { cmd: "What to do." },
    run: () => "ERROR: commands are turned off in this project.",
  },
];
