/** What large tool results cost the command line: a Submit that reads a big file, against the same on a small one. */
import { execFile, execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Reading } from "./readings.ts";

const ROW = "104729,2026-03-01,warehouse-north,12.50,crate,shipped,second floor by the lift\n";
const [SMALL_BYTES, LARGE_BYTES] = [10_000, 11_700_000];
const FACTS = Array.from({ length: 25 }, (_, at) => `LIMIT_${at} = ${7000 + 13 * at}\n`).join("");
const SAMPLE_MILLISECONDS = 100;

/** Kilobytes resident in a process and its children, of which one is Python. */
function resident(pid: number | undefined): number {
  const rows = execFileSync("ps", ["-A", "-o", "pid=,ppid=,rss="], { encoding: "utf8" }).split("\n");
  return rows
    .map((row) => row.trim().split(/\s+/).map(Number))
    .reduce((sum, [own, parent, size = 0]) => (own === pid || parent === pid ? sum + size : sum), 0);
}

async function peakMegabytes(project: string, bytes: number): Promise<number> {
  writeFileSync(join(project, "data.csv"), ROW.repeat(bytes / ROW.length));
  const harness = join(import.meta.dirname, "reads-ten-times.py");
  const args = ["src/cli/main.ts", "run", "01", harness, "--repo", project, "--submit", "--json"];
  const { promise: ended, resolve } = Promise.withResolvers<string>();
  const { pid } = execFile(process.execPath, args, (_failed, stdout, stderr) => resolve(stdout || stderr));
  let peak = 0;
  const sampling = setInterval(() => {
    peak = Math.max(peak, resident(pid));
  }, SAMPLE_MILLISECONDS);
  const output = await ended;
  clearInterval(sampling);
  // A task that ended in any other way has not done its reading.
  if (!output.includes('"failures":{"wrong_answer":20}')) throw new Error(`The Submit gave: ${output}`);
  return Math.round(peak / 1024);
}

export async function largeFile(): Promise<Reading[]> {
  const folder = mkdtempSync(join(tmpdir(), "large-file-"));
  try {
    const project = join(folder, "project");
    mkdirSync(project);
    writeFileSync(join(project, "limits.py"), FACTS);
    const small = await peakMegabytes(project, SMALL_BYTES);
    const large = await peakMegabytes(project, LARGE_BYTES);
    const measure = "Peak memory of a Submit that reads 11.7 MB ten times a task, against 10 kB";
    return [{ measure, value: large / small, unit: "times", most: 3, detail: `${large} MB, ${small} MB` }];
  } finally {
    rmSync(folder, { recursive: true });
  }
}
