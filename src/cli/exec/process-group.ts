import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const WINDOWS = process.platform === "win32";

const running = new Set<number>();

function endGroup(pid: number): void {
  if (!running.delete(pid)) return;
  if (WINDOWS) return void spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
  try {
    process.kill(-pid, "SIGKILL");
  } catch {
    // Nothing of the group is left.
  }
}

const endAll = () => running.forEach(endGroup);

// A group of its own does not get the terminal's Ctrl+C.
process.on("exit", endAll);
for (const signal of SIGNALS) {
  process.once(signal, () => {
    endAll();
    process.kill(process.pid, signal);
  });
}

/** Runs a command in the shell. `end` ends it and all that it started, as does the end of this process. */
export function startGroup(
  command: string,
  env: NodeJS.ProcessEnv,
): { child: ChildProcessWithoutNullStreams; end(): void } {
  const child = spawn(command, { shell: true, detached: !WINDOWS, env });
  const { pid } = child;
  if (pid !== undefined) running.add(pid);
  return { child, end: () => pid !== undefined && endGroup(pid) };
}
