#!/usr/bin/env node
import module from "node:module";
import { guardOutputs } from "./outputs.ts";
import { USAGE } from "./usage.ts";

// Node 20 has none. Later ones start a fifth sooner with it.
module.enableCompileCache?.();

type Command = (args: string[]) => Promise<number>;

const COMMANDS = new Map<string, () => Promise<Command>>([
  ["run", async () => (await import("./run.ts")).runCommand],
  ["bench", async () => (await import("./bench.ts")).benchCommand],
  ["trace", async () => (await import("./trace.ts")).traceCommand],
  ["serve", async () => (await import("./serve.ts")).serveCommand],
]);

async function main(args: string[]): Promise<number> {
  const [first = "--"] = args;
  if (["help", "--help", "-h"].includes(first)) {
    console.log(USAGE);
    return 0;
  }
  const [name = "", ...rest] = first.startsWith("-") ? ["serve", ...args] : args;
  const load = COMMANDS.get(name);
  if (!load) throw new Error(`There is no command called "${name}".\n\n${USAGE}`);
  return (await load())(rest);
}

// npm runs a script from the package's root, but paths are meant from where the command was typed.
if (process.env.npm_lifecycle_event === "lab" && process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);

guardOutputs();
process.exitCode = await main(process.argv.slice(2)).catch((error: Error) => {
  console.error(error.message);
  return 2;
});
