/** Python's worker in the page. It has no origin and no network; everything arrives on its port. */
import type { loadPyodide } from "pyodide";
import { bootPython } from "../sandbox/boot.ts";
import { canSuspend, reportDeath, serveTurns } from "../sandbox/guest.ts";
import type { Boot, FromGuest } from "../sandbox/protocol.ts";
import type { PyodideFiles } from "../sandbox/pyodide-files.ts";

/** WebKit lets a worker with no origin neither read nor import a Blob, even one of its own. */
const readsBlobs = new Blob(["?"]).text().then(Boolean, () => false);

const importBlob = (script: Blob | ArrayBuffer) =>
  import(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));

async function importScript(script: Blob | ArrayBuffer) {
  if (script instanceof Blob) return importBlob(script);
  // A Blob is quicker, but a host's policy may allow only `data:`.
  const imported = (await readsBlobs) && (await importBlob(script).catch(() => {}));
  if (imported) return imported;
  // `sourceURL` keeps the long address out of stack traces.
  const source = `${new TextDecoder().decode(script)}\n//# sourceURL=pyodide`;
  return import(`data:text/javascript,${encodeURIComponent(source)}`);
}

/** Offers the compiled module to the frame. If it will not compile, Pyodide itself says nothing. */
function watchCompiling(onFailure: (cause: unknown) => void): void {
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (...args) => {
    Object.assign(WebAssembly, { instantiateStreaming });
    const compiling = instantiateStreaming(...args);
    // Not every browser lets a module be posted, and it is only a short cut.
    compiling.then(({ module }) => postMessage(module), onFailure).catch(() => {});
    return compiling;
  };
}

const loadFrom =
  (files: PyodideFiles, loader: { loadPyodide: typeof loadPyodide }): typeof loadPyodide =>
  async (options) => {
    const blockedFetch = fetch;
    self.fetch = async (url) =>
      new Response(files[String(url).split("/").pop() as keyof PyodideFiles], {
        headers: { "content-type": "application/wasm" },
      });
    try {
      const indexURL = "https://pyodide.invalid/";
      return await loader.loadPyodide({ ...options, indexURL });
    } finally {
      self.fetch = blockedFetch;
    }
  };

self.onmessage = ({ ports: [port] }: MessageEvent) => {
  if (!port) return;
  const post = (message: FromGuest) => port.postMessage(message);
  self.onunhandledrejection = ({ reason }) => reportDeath(post, reason);

  port.onmessage = async ({ data: boot }: MessageEvent<Required<Boot>>) => {
    const [runtime, loader] = await Promise.all([
      importScript(boot.pyodide["pyodide.asm.mjs"]),
      importScript(boot.pyodide["pyodide.mjs"]),
    ]);
    watchCompiling((cause) => reportDeath(post, cause));
    const { pyodide, snapshot } = await bootPython(loadFrom(boot.pyodide, loader), runtime.default, boot);
    const serve = serveTurns(pyodide, post);
    port.onmessage = ({ data }) => serve(data);
    // From here on a rejection may be harmless. Only a dead interpreter refuses to run anything.
    self.onunhandledrejection = ({ reason }) => {
      try {
        pyodide.runPython("pass");
      } catch {
        reportDeath(post, reason);
      }
    };
    const shared = snapshot && (await readsBlobs) ? new Blob([snapshot as BlobPart]) : snapshot;
    post({ type: "ready", replays: !canSuspend(), snapshot: shared });
  };
};
