import { readFile } from "node:fs/promises";
import { PYODIDE_FILES } from "../../src/workers/sandbox/pyodide-files.ts";
import { compiledStdlib } from "../compiled-stdlib.ts";
import { generate } from "../generated.ts";

const INPUTS = [
  "scripts/generate/1-pyodide.ts",
  "node_modules/pyodide/package.json",
  "scripts/compiled-stdlib.ts",
  "src/workers/python/**",
];

for (const name of PYODIDE_FILES) {
  await generate(`pyodide/${name}`, INPUTS, async () => {
    const original = await readFile(`node_modules/pyodide/${name}`);
    // It lists hundreds of packages that a sealed interpreter could never fetch.
    if (name === "pyodide-lock.json")
      return JSON.stringify({ ...JSON.parse(String(original)), packages: {} });
    return name === "python_stdlib.zip" ? compiledStdlib(original) : original;
  });
}
