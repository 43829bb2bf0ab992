/** Ruff, through its WebAssembly build, so that linting needs no Python. `--write` formats the files. */
import { globSync, readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { type Diagnostic, PositionEncoding, Workspace } from "@astral-sh/ruff-wasm-nodejs";
import { parse } from "smol-toml";

const { values, positionals } = parseArgs({
  options: { write: { type: "boolean" } },
  allowPositionals: true,
});
const ruff = new Workspace(
  JSON.parse(JSON.stringify(parse(readFileSync("ruff.toml", "utf8")))),
  PositionEncoding.Utf16,
);

// Code that is broken on purpose is data. The type checker leaves out the same files.
const { exclude } = JSON.parse(readFileSync("pyrightconfig.json", "utf8")) as { exclude: string[] };
const folders = positionals.length ? positionals : ["src", "tests", "scripts", "benchmarks"];
const paths = globSync(
  folders.map((folder) => `${folder}/**/*.py`),
  { exclude },
);

function findings(path: string): string[] {
  let source = readFileSync(path, "utf8");
  if (values.write) {
    source = ruff.format(source);
    writeFileSync(path, source);
  }
  const found = (ruff.check(source) as Diagnostic[])
    .filter(({ code }) => !(path.startsWith("tests") && code?.startsWith("ANN")))
    .map(({ code, message, start_location }) => `${path}:${start_location.row}: ${code} ${message}`);
  if (found.length === 0 && ruff.format(source) !== source) return [`${path}: not formatted; pass --write`];
  return found;
}

const found = paths.flatMap(findings);
console.log([...found, `Ruff checked ${paths.length} files and found ${found.length} faults.`].join("\n"));
process.exitCode = found.length ? 1 : 0;
