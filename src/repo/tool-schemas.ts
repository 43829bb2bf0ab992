import { MAX_MATCHES } from "./search.ts";

type Properties = Record<string, { type: "string" | "integer"; description: string }>;

function schema(name: string, description: string, properties: Properties, required: string[]) {
  return {
    type: "function" as const,
    function: { name, description, parameters: { type: "object", properties, required } },
  };
}

/** A fresh copy each time, so that a problem may edit it. */
export function toolSchemas() {
  return [
    schema(
      "list_dir",
      "List the files and folders in one folder of the repository. Folders end in /.",
      { path: { type: "string", description: "The folder. Default: the root." } },
      [],
    ),
    schema(
      "grep",
      `Search file contents for a regular expression. Returns up to ${MAX_MATCHES} lines as path:line:text.`,
      {
        pattern: { type: "string", description: "A case-sensitive regular expression." },
        path: { type: "string", description: "The file or folder to search. Default: the whole repository." },
      },
      ["pattern"],
    ),
    schema(
      "read_file",
      "Read a text file. Returns numbered lines.",
      {
        path: { type: "string", description: "The file, from the root of the repository." },
        start: { type: "integer", description: "The first line to read, counted from 1." },
        end: { type: "integer", description: "The last line to read." },
      },
      ["path"],
    ),
  ];
}
