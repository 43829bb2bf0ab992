import { type Remote, transfer } from "comlink";
import { WHEELS, type WheelGroup } from "../../engine/wheels.ts";
import { generatedAddress } from "../generated-address.ts";
import { InterpreterPool, type KeptSnapshot, type Launch } from "../sandbox/pool.ts";
import { PYODIDE_FILES, type PyodideFiles } from "../sandbox/pyodide-files.ts";
import { CLEAN_SNAPSHOT } from "./cache.ts";
import type { SandboxFrames } from "./frames.ts";
import { fetchGenerated } from "./generated.ts";
import { keptSnapshot } from "./kept-snapshot.ts";
import { keptWasm } from "./kept-wasm.ts";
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

async function loadFile(name: keyof PyodideFiles): Promise<Blob> {
  const kept = name === "pyodide.asm.wasm" && (await keptWasm.read().catch(() => undefined));
  return kept || (await fetchGenerated(`pyodide/${name}`)).blob();
}

function download() {
  const script = fetchGenerated("sealed-worker.js").then((response) => response.text());
  const pyodide = eachFile(loadFile);
  const both = Promise.all([script, pyodide]);
  both.catch(forgetParts);
  return { script, pyodide, both };
}

/** What a sandbox is made of. It is fetched once; after a failure, again. */
let parts: ReturnType<typeof download> | undefined;

function forgetParts(): void {
  parts = undefined;
  keptWasm.suspect();
}

let frames: Remote<SandboxFrames>;
let jspi: boolean;
let lastId = 0;
let firstContents: Promise<unknown> | undefined;

export function useFrames(pageFrames: Remote<SandboxFrames>, hasJspi: boolean): void {
  frames = pageFrames;
  jspi = hasJspi;
}

/** Settles once the first sandbox has all that it needs. Until then, other work on this thread holds it up. */
export function sandboxParts(): Promise<unknown> {
  parts ??= download();
  return Promise.all([parts.both, firstContents]);
}

/** A snapshot also holds what Python found out about the browser, and the time zone. */
function snapshotOf(group?: WheelGroup): KeptSnapshot {
  const kept = keptSnapshot(group ?? CLEAN_SNAPSHOT, () => [
    ["pyodide/", "sealed-worker.js"].map(generatedAddress),
    python,
    group && WHEELS[group],
    jspi,
    navigator.userAgent,
    new Date().getTimezoneOffset(),
  ]);
  return {
    read: kept.read,
    async write(snapshot) {
      // A new or damaged file means a new snapshot, so this is when it needs keeping.
      if (!group) await keptWasm.write().catch(() => {});
      await kept.write(snapshot);
    },
  };
}

const launch: Launch = async (contents) => {
  parts ??= download();
  firstContents ??= contents.catch(() => {});
  const id = ++lastId;
  const { port1: port, port2: theirs } = new MessageChannel();
  const { port1: errors, port2: theirErrors } = new MessageChannel();
  const ports = [transfer(theirs, [theirs]), transfer(theirErrors, [theirErrors])] as const;
  // The worker starts while the rest arrives.
  const starting = parts.script.then((source) => void frames.start(id, source, ...ports));
  let booted = false;
  const end = () => {
    port.close();
    starting.then(() => frames.end(id, booted)).catch(() => {});
  };

  const [pyodide, { snapshot, wheels }] = await Promise.all([parts.pyodide, contents, starting]).catch(
    (error) => {
      end();
      throw error;
    },
  );
  // Blobs cost no copy, but only a snapshot that came as one shows that a sandbox can read them.
  const files = snapshot instanceof Blob ? pyodide : await eachFile((name) => pyodide[name].arrayBuffer());
  port.postMessage({ type: "boot", python, pyodide: files, wheels, snapshot, jspi });
  watchBoot(port, errors, (isReady) => {
    booted = isReady;
    if (isReady) keptWasm.hasBooted(pyodide["pyodide.asm.wasm"]);
    // What was fetched may be the cause.
    else forgetParts();
  });
  return {
    send: (message) => port.postMessage(message),
    listen(listener) {
      port.onmessage = ({ data }) => listener(data);
    },
    end,
  };
};

/** The page's sealed interpreters, for every service of the runner. */
export const interpreters = new InterpreterPool(launch, {
  keepsSpare: true,
  loadWheels,
  keptSnapshot: snapshotOf,
});
