/**
 * Pyodide ships its standard library as source, and spends about half of every boot compiling the part that it
 * imports. The site serves that part compiled.
 */
import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js";
import { unzipSync } from "fflate";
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
  const options = bootOptions(pythonFiles());
  // Columns only serve to underline the source, which is not kept.
  const pyodide = await loadPyodide({ ...options, env: { ...options?.env, PYTHONNODEBUGRANGES: "1" } });
  const modules: [string, Uint8Array<ArrayBuffer>][] = pyodide.runPython(COMPILE_IMPORTED).toJs();
  const files = unzipSync(zip);
  for (const [path, bytecode] of modules) {
    // Keeping the source too would add 0.7 MB to the download.
    delete files[path];
    files[`${path}c`] = bytecode;
  }
  // zlib, which this uses, packs 3% tighter than fflate. With a fixed date, a rebuild gives the same file.
  const entries = {
    lastModDate: new Date(2026, 0),
    extendedTimestamp: false,
    dataDescriptor: false,
    level: 9,
  };
  const packed = new ZipWriter(new Uint8ArrayWriter(), entries);
  for (const [path, content] of Object.entries(files))
    await packed.add(path, path.endsWith("/") ? undefined : new Uint8ArrayReader(content));
  return packed.close();
}
