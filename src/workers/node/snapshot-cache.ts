/** Keeps a booted interpreter's memory on disk, so that only the first command ever waits for a whole boot. */
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { version } from "pyodide";
import { bootOptions, bootPython } from "../sandbox/boot.ts";
import type { Boot } from "../sandbox/protocol.ts";
import { withoutZeros } from "../sandbox/sparse.ts";

const FOLDER = join(dirname(createRequire(import.meta.url).resolve("pyodide")), "../.cache/harness-lab");

const digest = (value: unknown) =>
  createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 16);

export function snapshotCache({ python, wheels, jspi }: Boot) {
  const release = digest([version, python, `${bootOptions}${bootPython}${withoutZeros}`]);
  const file = join(
    FOLDER,
    `${release}-${digest([process.version, jspi, Object.keys(wheels?.files ?? {})])}`,
  );
  return {
    read(): Uint8Array | undefined {
      try {
        return readFileSync(file);
      } catch {
        return undefined;
      }
    },

    /** False where the package's folder is read-only. */
    write(snapshot: Uint8Array): boolean {
      try {
        mkdirSync(FOLDER, { recursive: true });
        for (const name of readdirSync(FOLDER)) if (!name.startsWith(release)) rmSync(join(FOLDER, name));
        writeFileSync(`${file}.${process.pid}`, snapshot);
        renameSync(`${file}.${process.pid}`, file);
        return true;
      } catch {
        return false;
      }
    },
  };
}
