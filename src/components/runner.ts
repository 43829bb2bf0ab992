/** The page's one way to the engine. */
import { proxy, type Remote, transfer, wrap } from "comlink";
import { onceLoaded } from "../basics/once-loaded.ts";
import { sandboxFrames } from "../workers/browser/frames.ts";
import type { Runner } from "../workers/runner.worker.ts";

type Service = Record<string, (...args: unknown[]) => Promise<unknown>>;

const NOT_LOADED =
  "Part of the site could not be loaded. Check your connection, then try again or reload the page.";

let started: { runner: Remote<Runner>; failure: Promise<never> } | undefined;
const opened = new Map<string, unknown>();

function start(): NonNullable<typeof started> {
  const worker = new Worker(new URL("../workers/runner.worker.ts", import.meta.url), { type: "module" });
  const runner = wrap<Runner>(worker);
  // Whatever the page lacks, its sandboxes go without too.
  void runner.connect(proxy(sandboxFrames) as never, "Suspending" in WebAssembly);
  return { runner, failure: new Promise((_, reject) => worker.addEventListener("error", reject)) };
}

/** After a failure, the next call starts another worker: this one would not fetch a module twice. */
function connect(name: string): Promise<{ service: Service }> {
  started ??= start();
  const { runner, failure } = started;
  const { port1, port2 } = new MessageChannel();
  return Promise.race([runner.open(name, transfer(port2, [port2])), failure]).then(
    () => ({ service: wrap<Service>(port1) }),
    (cause: unknown) => {
      if (started?.runner === runner) started = undefined;
      throw new Error(NOT_LOADED, { cause });
    },
  );
}

function open(name: string): Service {
  const connection = onceLoaded(() => connect(name));
  const call =
    (method: string) =>
    async (...args: unknown[]) =>
      (await connection()).service[method]?.(...args);
  return new Proxy({}, { get: (_, method) => (method === "then" ? undefined : call(String(method))) });
}

/**
 * The exported functions of `src/workers/services/NAME.ts`, running in the runner worker:
 * `openService<typeof import("../workers/services/problems.ts")>("problems")`.
 */
export function openService<T>(name: string): Remote<T> {
  if (!opened.has(name)) opened.set(name, open(name));
  return opened.get(name) as Remote<T>;
}
