import { readFile } from "node:fs/promises";
import { PYODIDE_FILES } from "../../src/workers/sandbox/pyodide-files.ts";
import { generate } from "../generated.ts";

for (const name of PYODIDE_FILES) {
  await generate(`pyodide/${name}`, ["node_modules/pyodide/package.json"], () =>
    readFile(`node_modules/pyodide/${name}`),
  );
}
