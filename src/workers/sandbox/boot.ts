import type { loadPyodide, PyodideAPI } from "pyodide";
import { writeFolder } from "./folders.ts";
import type { Boot } from "./protocol.ts";

const MAX_MEMORY_BYTES = 512 * 2 ** 20;
const PAGE_BYTES = 2 ** 16;
const PACKAGE_ROOT = "/lab";

/** A refused growth is a MemoryError in Python. Unbounded, a runaway list would take 4 GB first. */
function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages: number) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > MAX_MEMORY_BYTES) throw new RangeError("Out of memory");
    return grow.call(this, pages);
  };
}

export function bootOptions(python: Boot["python"]): Parameters<typeof loadPyodide>[0] {
  return {
    // With a fixed hash seed, sets keep one order in the page and on the command line.
    env: { PYTHONHASHSEED: "0", PYTHONPATH: PACKAGE_ROOT, PYTHONDONTWRITEBYTECODE: "1" },
    fsInit: async (fs) => writeFolder(fs, PACKAGE_ROOT, python),
    stdout: () => {},
    stderr: () => {},
  };
}

/** Starts Python with our packages imported. The snapshot is taken before any job has run. */
export async function bootPython(
  load: typeof loadPyodide,
  boot: Boot,
): Promise<{ pyodide: PyodideAPI; snapshot?: Uint8Array }> {
  limitMemory();
  // Pyodide looks for these two to decide whether it can suspend.
  if (!boot.jspi) for (const name of ["Suspending", "Suspender"]) Reflect.deleteProperty(WebAssembly, name);

  const makesSnapshot = !boot.snapshot;
  const pyodide = await load({
    ...bootOptions(boot.python),
    _makeSnapshot: makesSnapshot,
    // Node hands over a view at any offset, and Pyodide needs it aligned.
    _loadSnapshot:
      boot.snapshot instanceof Blob
        ? boot.snapshot.arrayBuffer()
        : boot.snapshot && new Uint8Array(boot.snapshot),
  });
  if (makesSnapshot) pyodide.runPython("import sandbox.jobs, drivers.task");
  return { pyodide, snapshot: makesSnapshot ? pyodide.makeMemorySnapshot() : undefined };
}
