import { createHash } from "node:crypto";
import { realpathSync, rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

type Unlock = () => Promise<void>;

function listen(address: string): Promise<Unlock | undefined> {
  const server = createServer((socket) => socket.destroy()).unref();
  return new Promise((resolve, reject) => {
    server.once("error", (error: NodeJS.ErrnoException) =>
      error.code === "EADDRINUSE" ? resolve(undefined) : reject(error),
    );
    server.listen(address, () => resolve(() => new Promise((closed) => server.close(() => closed()))));
  });
}

function answers(address: string): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect(address, () => resolve(true)).on("error", () => resolve(false));
    socket.unref();
  });
}

/**
 * Locks a folder by listening on a local socket named after it. The system frees that the moment a process
 * dies, and never while it is only paused or busy, which no lock file can promise.
 */
export async function lockFolder(folder: string, platform = process.platform): Promise<Unlock | undefined> {
  const name = `harness-lab-${createHash("sha256").update(realpathSync(folder)).digest("hex").slice(0, 24)}`;
  if (platform === "linux") return listen(`\0${name}`);
  if (platform === "win32") return listen(`\\\\.\\pipe\\${name}`);
  // Elsewhere a socket is a file, and a killed process leaves it behind.
  const file = join(tmpdir(), name);
  const unlock = await listen(file);
  if (unlock || (await answers(file))) return unlock;
  rmSync(file, { force: true });
  return listen(file);
}
