import { readFile, stat } from "node:fs/promises";
import { parseArgs } from "node:util";
import { readTraceFile } from "../trace/trace-file.ts";
import { printable, taskLines } from "./report.ts";
import { USAGE } from "./usage.ts";

const MAX_MEGABYTES = 200;

async function linesOf(path: string): Promise<string[]> {
  if ((await stat(path)).size > MAX_MEGABYTES * 1e6)
    throw new Error(`It is larger than ${MAX_MEGABYTES} MB.`);
  const { task } = readTraceFile(JSON.parse(new TextDecoder().decode(await readFile(path))));
  return taskLines(task, 0, true);
}

function causeOf(error: NodeJS.ErrnoException): string {
  if (error.code === "ENOENT") return "There is no such file.";
  if (error.code === "EISDIR") return "It is a folder.";
  if (error instanceof SyntaxError) return "It is not whole JSON in UTF-8.";
  return error instanceof TypeError ? "Its events are damaged." : error.message;
}

/** Prints a downloaded trace, with its diagnosis. */
export async function traceCommand(args: string[]): Promise<number> {
  const options = { help: { type: "boolean", short: "h" } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  if (values.help) {
    console.log(USAGE);
    return 0;
  }
  const [path, extra] = positionals;
  if (path === undefined || extra !== undefined)
    throw new Error("trace takes one file, from “Download the trace”.");
  const lines = await linesOf(path).catch((error) => {
    throw new Error(printable(`Cannot open ${path}. ${causeOf(error)}`));
  });
  console.log(printable(lines.join("\n")));
  return 0;
}
