/** Takes each worked example through every stage on the full pack, by the command line and the practice model. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { EXAMPLES, type ExampleName } from "../src/bench/examples.ts";
import type { BenchScore } from "../src/bench/run/formats.ts";
import { faultsInArchive } from "../tests/unit/bench/independent/archive.ts";

export interface FullRun extends Pick<BenchScore, "passed" | "total" | "byKind" | "tokens"> {
  example: ExampleName;
  /** From `init` to `package`. */
  seconds: number;
  storedBytes: number;
}

function bench(...args: string[]): string {
  return execFileSync(process.execPath, ["src/cli/main.ts", "bench", ...args], {
    encoding: "utf8",
    stdio: "pipe",
    maxBuffer: 2 ** 26,
  });
}

function fullRun(example: ExampleName, release: unknown): FullRun {
  const folder = mkdtempSync(join(tmpdir(), "memory-bench-"));
  try {
    const began = performance.now();
    bench("init", folder, "--example", example);
    bench("prepare", folder, "--pack", "full");
    bench("ingest", folder);
    const { passed, total, byKind, tokens }: BenchScore = JSON.parse(bench("evaluate", folder, "--json"));
    bench("package", folder);
    const seconds = (performance.now() - began) / 1000;
    const [fault] = faultsInArchive(readFileSync(join(folder, "submission.zip")), release);
    if (fault) throw new Error(`The archive of ${example} is not valid: ${fault}`);
    const sizes = readdirSync(folder, { recursive: true, encoding: "utf8" }).map(
      (name) => statSync(join(folder, name)).size,
    );
    return { example, passed, total, byKind, tokens, seconds, storedBytes: sizes.reduce((a, b) => a + b) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** From the worst example to the best. */
export function climb(): FullRun[] {
  const release: unknown = JSON.parse(bench("release", "--pack", "full"));
  return (Object.keys(EXAMPLES) as ExampleName[]).map((example) => fullRun(example, release));
}
