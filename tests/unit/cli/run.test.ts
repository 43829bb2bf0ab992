import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { problemFile } from "../../../src/cli/problem-files.ts";

const folder = mkdtempSync(join(tmpdir(), "harness-lab-"));
afterAll(() => rmSync(folder, { recursive: true }));

function lab(...args: string[]): Promise<{ status: unknown; stdout: string; stderr: string }> {
  return new Promise((done) =>
    execFile(
      "npm",
      ["--prefix", resolve("."), "run", "-s", "lab", "--", ...args],
      { cwd: folder },
      (error, stdout, stderr) => done({ status: error?.code ?? 0, stdout, stderr }),
    ),
  );
}

function file(name: string, content: string | Buffer): string {
  writeFileSync(join(folder, name), content);
  return name;
}

describe("run", () => {
  test("a Submit of a file saved on Windows prints only its score, and exits with 0", async () => {
    const source = readFileSync(problemFile("01", "solutions/main.py"), "utf8");
    const saved = file("mine.py", `\uFEFFprint("noise")\n${source}`.replaceAll("\n", "\r\n"));
    const { status, stdout } = await lab("run", "01", saved, "--submit", "--json");
    const json = JSON.parse(stdout);
    expect(json).toMatchObject({
      problem: "01",
      model: "practice",
      passed: 20,
      total: 20,
      solved: true,
      failures: {},
    });
    expect(json).not.toHaveProperty("tasks");
    expect(status).toBe(0);
  });

  test("the practice model follows a task's script here too", async () => {
    const { status, stdout } = await lab("run", "18", resolve(problemFile("18", "solutions/main.py")));
    expect(stdout).toContain('check "the job is done": held on 4 of 4');
    expect(stdout, "it has a world of its own").not.toContain("Repository:");
    expect(status).toBe(0);
  });

  test("the starter's Run has each task with its trace and diagnosis, and exits with 1", async () => {
    const { status, stdout } = await lab("run", "1", "--json", "--seed", "5");
    const json = JSON.parse(stdout);
    expect(json).toMatchObject({ seed: 5, passed: 0, total: 3, solved: false, failures: { steps: 3 } });
    expect(json.tasks[0]).toMatchObject({
      question: expect.stringContaining("`"),
      expected: expect.any(String),
      answer: null,
      passed: false,
      failure: { kind: "steps", message: expect.any(String) },
      steps: 6,
      tokens: expect.any(Number),
      trace: expect.arrayContaining([expect.objectContaining({ type: "model" })]),
    });
    expect(json.tasks[0].diagnosis[0]).toEqual({
      kind: expect.any(String),
      step: 1,
      message: expect.stringContaining("`messages`"),
    });
    expect(status).toBe(1);
  });

  test("a design that the practice model cannot play has no score, and exits with 2", async () => {
    const source = `from harness import llm
def run(task):
    return llm.chat([{"role": "user", "content": "Write a haiku on \`autumn\`."}]).content`;
    const { status, stdout } = await lab("run", "01", file("poet.py", source), "--json");
    expect(JSON.parse(stdout)).toMatchObject({
      solved: null,
      unplayable: [expect.stringContaining("haiku")],
    });
    expect(status).toBe(2);
  });

  test("the report names the simulator, and a print cannot drive the terminal", async () => {
    const { stdout } = await lab(
      "run",
      "01",
      file("loud.py", 'def run(task):\n    print("\\x1b[2J")\n    1 / 0'),
    );
    expect(stdout).toContain("the practice model (a simulator)");
    expect(stdout).toContain("\\x1b[2J");
    expect(stdout).not.toContain("\x1b");
    expect(stdout).toContain('File "harness.py", line 3');
  });

  test.runIf(process.platform === "linux").concurrent.for([
    ["a full device", 'exec "$@" run 01 --json >/dev/full', "there is no space left on the device"],
    ["a file that fills up midway", 'ulimit -f 1; exec "$@" --help >>nearly-full', "EFBIG"],
  ])("output to %s is no score", async ([, command, cause], { expect }) => {
    file("nearly-full", "x".repeat(400));
    const args = ["-c", command, "sh", process.execPath, resolve("src/cli/main.ts")];
    const [status, stderr] = await new Promise<[unknown, string]>((done) =>
      execFile("sh", args, { cwd: folder }, (error, _, stderr) => done([error?.code, stderr])),
    );
    expect(stderr).toMatch(new RegExp(`^Cannot write the output: ${cause}.*\\n$`));
    expect(status).toBe(2);
  });

  test.concurrent.for<[string[], string]>([
    [["run", "42"], "no problem"],
    [["run", "01", "missing.py"], "no such file"],
    [["run", "01", file("wide.py", Buffer.from("\uFEFFx = 1", "utf16le"))], "Save it as UTF-8"],
    [["run", "01", file("big.py", "#".repeat(1_000_001))], "larger than 1 MB"],
    [["run", "01", "--seed", "1.5"], "whole number"],
    [["run", "01", "--sumbit"], "--sumbit"],
    [["rnu"], "no command"],
  ])("%j cannot be scored", async ([args, cause], { expect }) => {
    expect(await lab(...args, "--json")).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(cause),
    });
  });
});
