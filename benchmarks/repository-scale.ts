/** How the cost of loading a repository grows: real pytest against ten copies of it. Needs pip, once. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { zipSync } from "fflate";
import { loadRepository } from "../src/cli/repository.ts";
import type { Files } from "../src/repo/repository.ts";
import type { LoadCost } from "./repository-load.ts";

const ROUNDS = 3;

/** On Linux a process inherits its parent's peak memory, so a small one stands in between. */
const RELAY = "child_process.execFileSync(process.execPath, process.argv.slice(1), { stdio: 'inherit' })";

function node(...args: string[]): string {
  return execFileSync(process.execPath, args, {
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  }).trim();
}

/** Each copy stays inside the same top-level folders, so that the same share of the files is mined. */
function zipOfCopies(files: Files, copies: number): Uint8Array {
  const entries = Array.from({ length: copies }, (_, copy) =>
    [...files].map(([path, text]) => [path.replace(/^([^/]*\/)?/, `$1copy${copy}/`), Buffer.from(text)]),
  );
  return zipSync(Object.fromEntries(entries.flat()), { level: 1 });
}

function leastCost(archive: string): LoadCost {
  const script = join(import.meta.dirname, "repository-load.ts");
  const costs: LoadCost[] = Array.from({ length: ROUNDS }, () =>
    JSON.parse(node("-e", RELAY, "--", "--expose-gc", script, archive)),
  );
  const least = (measure: keyof LoadCost) => Math.min(...costs.map((cost) => cost[measure]));
  return {
    milliseconds: least("milliseconds"),
    peakBytes: least("peakBytes"),
    keptBytes: least("keptBytes"),
  };
}

/** `memory` is the worse of two ratios: the peak while loading, and what is kept afterwards. */
export async function repositoryScale(): Promise<{
  time: number;
  memory: number;
}> {
  const { files } = await loadRepository(node("scripts/build-pytest.ts", "--fetch-only"));
  const folder = mkdtempSync(join(tmpdir(), "repository-scale-"));
  const measure = (copies: number) => {
    const archive = join(folder, `${copies}.zip`);
    writeFileSync(archive, zipOfCopies(files, copies));
    return leastCost(archive);
  };
  try {
    const [one, ten] = [measure(1), measure(10)];
    const memory = Math.max(ten.peakBytes / one.peakBytes, ten.keptBytes / one.keptBytes);
    return { time: ten.milliseconds / one.milliseconds, memory };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
