/** Downloads through the user's own pip, which knows their index, proxy and certificates. */
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export function hasHash(path: string, sha256: string): boolean {
  return existsSync(path) && createHash("sha256").update(readFileSync(path)).digest("hex") === sha256;
}

export function pythonWithPip(): string | undefined {
  return ["python3", "python"].find((name) => spawnSync(name, ["-m", "pip", "--version"]).status === 0);
}

/** pip checks each hash before it uses a file. What it has to say goes to stderr. */
export function pipDownload(
  python: string,
  releases: { name: string; version: string; sha256: string }[],
  options: string[],
): void {
  const folder = mkdtempSync(join(tmpdir(), "harness-lab-"));
  const list = join(folder, "requirements.txt");
  const lines = releases.map(({ name, version, sha256 }) => `${name}==${version} --hash=sha256:${sha256}\n`);
  writeFileSync(list, lines.join(""));
  const download = ["download", "--no-deps", "--require-hashes", "--disable-pip-version-check", ...options];
  spawnSync(python, ["-m", "pip", ...download, "-r", list], { stdio: ["ignore", 2, 2] });
  rmSync(folder, { recursive: true });
}
