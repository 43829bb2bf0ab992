/**
 * Pyodide ships its standard library as source, and spends about half of every boot compiling the part that it
 * imports. The site serves that part compiled.
 */
import { unzipSync, zipSync } from "fflate";
import { loadPyodide } from "pyodide";
import { pythonFiles } from "../src/workers/node/python-files.ts";
import { bootOptions } from "../src/workers/sandbox/boot.ts";

/** Beside what the boot imports, those that the course's own files do. */
const COMPILE_IMPORTED = `
import sandbox.jobs, datetime, hashlib, sqlite3
import importlib.util, marshal, sys, zipimport

UNCHECKED_HASH = (1).to_bytes(4, "little")

def compiled(module):
    loader = module.__loader__
    header = importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + bytes(8)
    code = compile(loader.get_data(module.__file__), module.__file__, "exec", dont_inherit=True)
    return module.__file__.removeprefix(loader.archive + "/"), header + marshal.dumps(code)

[compiled(m) for m in list(sys.modules.values()) if isinstance(getattr(m, "__loader__", None), zipimport.zipimporter)]
`;

export async function compiledStdlib(zip: Uint8Array): Promise<Uint8Array> {
  const pyodide = await loadPyodide(bootOptions(pythonFiles()));
  const modules: [string, Uint8Array<ArrayBuffer>][] = pyodide.runPython(COMPILE_IMPORTED).toJs();
  const files = unzipSync(zip);
  for (const [path, bytecode] of modules) {
    // Keeping the source too would add 0.7 MB to the download.
    delete files[path];
    files[`${path}c`] = bytecode;
  }
  // A fixed date, so that a rebuild does not make learners download Python again.
  return zipSync(files, { level: 9, mtime: "2026-01-01T00:00:00" });
}
