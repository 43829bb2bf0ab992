/** The page's one way to the engine. */
import { proxy, type Remote, transfer, wrap } from "comlink";
import { openFirstFrame, sandboxFrames } from "../workers/browser/frames.ts";
import type { Runner } from "../workers/runner.worker.ts";

type Service = Record<string, (...args: unknown[]) => Promise<unknown>>;

const NOT_LOADED =
  "Part of the site could not be loaded. Check your connection, then try again or reload the page.";

let started: { runner: Remote<Runner>; failure: Promise<never> } | undefined;
const connections = new Map<string, ReturnType<typeof connect>>();

function start(): NonNullable<typeof started> {
  const worker = new Worker(new URL("../workers/runner.worker.ts", import.meta.url), { type: "module" });
  openFirstFrame();
  const runner = wrap<Runner>(worker);
  // Whatever the page lacks, its sandboxes go without too.
  void runner.connect(proxy(sandboxFrames) as never, "Suspending" in WebAssembly);
  return { runner, failure: new Promise((_, reject) => worker.addEventListener("error", reject)) };
}

/** After a failure, the next call starts another worker: this one would not fetch a module twice. */
function connect(name: string): { service: Service; connected: Promise<void> } {
  started ??= start();
  const { runner, failure } = started;
  const { port1, port2 } = new MessageChannel();
  const connected = Promise.race([runner.open(name, transfer(port2, [port2])), failure]).catch((cause) => {
    if (started?.runner === runner) started = undefined;
    connections.delete(name);
    throw new Error(NOT_LOADED, { cause });
  });
  return { service: wrap<Service>(port1), connected };
}

/** A call is sent at once, so that the worker need not wait for a page that is busy drawing itself. */
async function call(name: string, method: string, args: unknown[]): Promise<unknown> {
  const connection = connections.get(name) ?? connect(name);
  connections.set(name, connection);
  const [result] = await Promise.all([connection.service[method]?.(...args), connection.connected]);
  return result;
}

/**
 * The exported functions of `src/workers/services/NAME.ts`, running in the runner worker:
 * `openService<typeof import("../workers/services/problems.ts")>("problems")`.
 */
export function openService<T>(name: string): Remote<T> {
  const get = (_: unknown, method: string) =>
    method === "then" ? undefined : (...args: unknown[]) => call(name, method, args);
  return new Proxy({}, { get }) as Remote<T>;
}
