/** Python's process on the command line. It has an empty environment, but it is no seal. */
import { Worker } from "node:worker_threads";
import { loadPyodide } from "pyodide";
// @ts-expect-error Pyodide has no types for this file.
import createModule from "pyodide/pyodide.asm.mjs";
import { bootPython } from "../sandbox/boot.ts";
import { canSuspend, reportDeath, serveTurns } from "../sandbox/guest.ts";
import type { Boot, FromGuest } from "../sandbox/protocol.ts";
import { snapshotCache } from "./snapshot-cache.ts";

const post = (message: FromGuest) => void process.send?.(message);

process.on("uncaughtException", (error) => reportDeath(post, error));
process.on("disconnect", () => process.exit());

// A busy loop never sees `disconnect`, and would outlive a parent that was killed.
new Worker(
  `setInterval(() => process.ppid === ${process.ppid} || process.kill(process.pid, "SIGKILL"), 1000)`,
  { eval: true },
).unref();

process.once("message", async (boot: Boot) => {
  const cache = snapshotCache(boot);
  const { pyodide, snapshot } = await bootPython(loadPyodide, createModule, {
    ...boot,
    snapshot: boot.snapshot ?? cache.read(),
  });
  process.on("message", serveTurns(pyodide, post));
  post({
    type: "ready",
    replays: !canSuspend(),
    snapshot: snapshot && !cache.write(snapshot) ? snapshot : undefined,
  });
});
