/** Scores each agent in `examples/` on problem 02, on its real framework. Name files to run only those. */
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { parse } from "smol-toml";
import { pythonWithPip } from "./pip.ts";

/** Whatever the caller has set, LangChain reports to nobody. `--exec` sees to the Agents SDK. */
const NO_TELEMETRY = {
  LANGSMITH_TRACING: "false",
  LANGSMITH_TRACING_V2: "false",
  LANGCHAIN_TRACING_V2: "false",
};

/** From the comment at the top of a script, as PEP 723 has it. */
function dependenciesOf(path: string): string[] {
  const [, block = ""] = /^# \/\/\/ script$(.*?)^# \/\/\/$/ms.exec(readFileSync(path, "utf8")) ?? [];
  return parse(block.replace(/^# ?/gm, "")).dependencies as string[];
}

/** Each has an environment of its own, since their frameworks want different versions of `mcp`. */
function pythonFor(path: string): string {
  const folder = resolve(".cache/examples", basename(path, ".py"));
  const own = resolve(folder, process.platform === "win32" ? "Scripts/python.exe" : "bin/python");
  const [stamp, dependencies] = [resolve(folder, "installed"), dependenciesOf(path)];
  if (existsSync(own) && existsSync(stamp) && readFileSync(stamp, "utf8") === dependencies.join()) return own;

  const python = pythonWithPip();
  if (!python) throw new Error(`${path} needs Python 3.11 or later, with pip. Install it.`);
  rmSync(folder, { recursive: true, force: true });
  execFileSync(python, ["-m", "venv", "--without-pip", folder], { stdio: "inherit" });
  const install = ["install", "--quiet", "--no-compile", "--disable-pip-version-check", ...dependencies];
  execFileSync(python, ["-m", "pip", "--python", own, ...install], { stdio: "inherit" });
  writeFileSync(stamp, dependencies.join());
  return own;
}

const known = readdirSync("examples").filter((name) => /\.(py|ts)$/.test(name));
const wanted = process.argv.length > 2 ? process.argv.slice(2).map((path) => basename(path)) : known;
const unknown = wanted.find((name) => !known.includes(name));
if (unknown) throw new Error(`There is no example called ${unknown}. The examples: ${known.join(", ")}.`);

for (const name of wanted) {
  const path = `examples/${name}`;
  console.log(`\n${path}`);
  const command = `"${name.endsWith(".py") ? pythonFor(path) : process.execPath}" ${path}`;
  const { status } = spawnSync(process.execPath, ["src/cli/main.ts", "run", "02", "--exec", command], {
    stdio: "inherit",
    env: { ...process.env, ...NO_TELEMETRY },
  });
  if (status !== 0) process.exitCode = 1;
}
