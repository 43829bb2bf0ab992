import type { loadPyodide, PyodideAPI } from "pyodide";
import type { WheelGroup } from "../../engine/wheels.ts";
import { writeFolder } from "./folders.ts";
import type { Boot } from "./protocol.ts";
import { type CreateModule, PAGE_BYTES, restoring, reusingWrappers } from "./quick-start.ts";
import { withoutZeros } from "./sparse.ts";

const MAX_MEMORY_BYTES = 512 * 2 ** 20;
const PACKAGE_ROOT = "/lab";
const WHEEL_ROOT = "/wheels";

/** What a snapshot should already hold, in an interpreter with these wheels. */
const WARM_UP: Partial<Record<WheelGroup, string>> = {
  pytest: "import drivers.tests; drivers.tests.warm_up()",
};

/** A refused growth is a MemoryError in Python. Unbounded, a runaway list would take 4 GB first. */
function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages: number) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > MAX_MEMORY_BYTES) throw new RangeError("Out of memory");
    return grow.call(this, pages);
  };
}

export function bootOptions(
  python: Boot["python"],
  wheels?: Boot["wheels"],
): Parameters<typeof loadPyodide>[0] {
  const path = [PACKAGE_ROOT, ...Object.keys(wheels?.files ?? {}).map((file) => `${WHEEL_ROOT}/${file}`)];
  return {
    // With a fixed hash seed, sets keep one order in the page and on the command line.
    env: { PYTHONHASHSEED: "0", PYTHONPATH: path.join(":"), PYTHONDONTWRITEBYTECODE: "1" },
    async fsInit(fs) {
      writeFolder(fs, PACKAGE_ROOT, python);
      if (wheels) writeFolder(fs, WHEEL_ROOT, wheels.files);
    },
    stdout: () => {},
    stderr: () => {},
  };
}

/** Starts Python with our packages imported. The snapshot is taken before any job has run. */
export async function bootPython(
  load: typeof loadPyodide,
  createModule: CreateModule,
  boot: Boot,
): Promise<{ pyodide: PyodideAPI; snapshot?: Uint8Array }> {
  limitMemory();
  // Pyodide looks for these two to decide whether it can suspend.
  if (!boot.jspi) for (const name of ["Suspending", "Suspender"]) Reflect.deleteProperty(WebAssembly, name);

  const makesSnapshot = !boot.snapshot;
  const create = reusingWrappers(createModule);
  const pyodide = await load({
    ...bootOptions(boot.python, boot.wheels),
    ...(boot.snapshot
      ? restoring(boot.snapshot, create)
      : { createPyodideModule: create, _makeSnapshot: true }),
  });
  if (makesSnapshot) pyodide.runPython("import sandbox.jobs, drivers.task");
  if (makesSnapshot && boot.wheels) pyodide.runPython(WARM_UP[boot.wheels.group] ?? "");
  return { pyodide, snapshot: makesSnapshot ? withoutZeros(pyodide.makeMemorySnapshot()) : undefined };
}
