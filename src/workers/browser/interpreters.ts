import { type Remote, transfer } from "comlink";
import { InterpreterPool } from "../sandbox/pool.ts";
import { PYODIDE_FILES, type PyodideFiles } from "../sandbox/pyodide-files.ts";
import type { SandboxFrames } from "./frames.ts";
import { fetchGenerated } from "./generated.ts";
import { watchBoot } from "./watch-boot.ts";
import { loadWheels } from "./wheels.ts";

const python = import.meta.glob<string>("./**/*.py", {
  base: "../python",
  query: "?raw",
  import: "default",
  eager: true,
});

async function eachFile<Content>(
  read: (name: keyof PyodideFiles) => Promise<Content>,
): Promise<PyodideFiles<Content>> {
  return Object.fromEntries(await Promise.all(PYODIDE_FILES.map(async (name) => [name, await read(name)])));
}

const download = () => eachFile(async (name) => (await fetchGenerated(`pyodide/${name}`)).blob());

let frames: Remote<SandboxFrames>;
let parts: Promise<[string, PyodideFiles<Blob>, boolean]> | undefined;
let lastId = 0;

export function useFrames(pageFrames: Remote<SandboxFrames>): void {
  frames = pageFrames;
}

/** Fetches what a sandbox is made of, once; after a failure, again. */
export function sandboxParts(): Promise<[script: string, pyodide: PyodideFiles<Blob>, jspi: boolean]> {
  const script = () => fetchGenerated("sealed-worker.js").then((response) => response.text());
  parts ??= Promise.all([script(), download(), frames.hasJspi()]).catch((error) => {
    parts = undefined;
    throw error;
  });
  return parts;
}

/** The page's sealed interpreters, for every service of the runner. */
export const interpreters = new InterpreterPool(
  async ({ snapshot, wheels }) => {
    const [script, pyodide, jspi] = await sandboxParts();
    // Blobs cost no copy, but only a snapshot that came as one shows that a sandbox can read them.
    const files = snapshot instanceof Blob ? pyodide : await eachFile((name) => pyodide[name].arrayBuffer());
    const id = ++lastId;
    const { port1: port, port2: theirs } = new MessageChannel();
    port.postMessage({ type: "boot", python, pyodide: files, wheels, snapshot, jspi });
    const { port1: errors, port2: theirErrors } = new MessageChannel();
    void frames.start(id, script, transfer(theirs, [theirs]), transfer(theirErrors, [theirErrors]));
    watchBoot(port, errors, () => {
      // What was fetched may be the cause.
      parts = undefined;
    });
    // Once the first is ready, so that the two do not compile side by side.
    if (id === 1)
      port.addEventListener("message", () => frames.holdCompiled(pyodide["pyodide.asm.wasm"]), {
        once: true,
      });
    return {
      send: (message) => port.postMessage(message),
      listen(listener) {
        port.onmessage = ({ data }) => listener(data);
      },
      end() {
        port.close();
        void frames.end(id);
      },
    };
  },
  { keepsSpare: true, loadWheels },
);
