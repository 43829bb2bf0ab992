/** The command line opens what the first release wrote, and still prints every field that it printed. */
import { execFile } from "node:child_process";
import { createReadStream, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGunzip } from "node:zlib";
import { unpackTar } from "modern-tar/fs";
import { expect, onTestFinished, test } from "vitest";

const SAMPLES = "tests/formats/release-1";
/** Times, and the ids that a model makes up. */
const INCIDENTAL = /^(durationMs|seconds|ms|.*Latency.*|finishedAt|id|tool_call_id)$/i;

const lab = (...args: string[]) =>
  new Promise<string>((done) =>
    execFile(process.execPath, ["src/cli/main.ts", ...args], (_error, stdout, stderr) =>
      done(stdout || stderr),
    ),
  );
const essentials = (json: string) =>
  JSON.parse(json, (key, value) => (INCIDENTAL.test(key) ? undefined : value));
const printedThen = (name: string) => essentials(readFileSync(`${SAMPLES}/${name}.json`, "utf8"));

test("a bench folder keeps its score, and its unfinished run ends as it did then", async () => {
  const root = mkdtempSync(join(tmpdir(), "release-1-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  await pipeline(createReadStream(`${SAMPLES}/bench-folder.tar.gz`), createGunzip(), unpackTar(root));
  const folder = join(root, "memory");
  expect(await lab("bench", "status", folder)).toMatch(/Ingested 64 of 64\. Evaluated 0 of 20.*13\/20/s);
  expect(essentials(await lab("bench", "evaluate", folder, "--json"))).toMatchObject(
    printedThen("cli-bench"),
  );
});

test("a trace file is printed", async () => {
  const { task } = JSON.parse(readFileSync(`${SAMPLES}/trace.json`, "utf8"));
  const printed = await lab("trace", `${SAMPLES}/trace.json`);
  expect(printed.match(/── step \d/g)).toHaveLength(task.steps);
  expect(printed).toContain(task.answer);
});

test.each([
  ["cli-run", []],
  ["cli-submit", ["--submit"]],
])("%s has the fields and values that it had", async (name, flags) => {
  expect(essentials(await lab("run", "05", "--json", ...flags))).toMatchObject(printedThen(name));
});
