import { type ChildProcess, execFile, execFileSync } from "node:child_process";
import { chmodSync, cpSync, globSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { afterAll, beforeAll, expect, test } from "vitest";
import { readProject } from "../../../src/cli/bench/project.ts";
import { NO_OPTIMISING, sample } from "../../breadth.ts";
import { type ProviderServer, startProvider, TEST_KEY } from "../../provider-server/server.ts";

const root = mkdtempSync(join(tmpdir(), "bench-cli-"));
const prepared = join(root, "prepared");
const BENCH = [...NO_OPTIMISING, "src/cli/main.ts", "bench"];
const PAID = ["--confirm-paid-calls", "--no-cache"];
let server: ProviderServer;

function bench(args: string[], more: Record<string, string> = {}, uid?: number) {
  const env = {
    OPENAI_BASE_URL: server.baseUrl,
    OPENAI_API_KEY: TEST_KEY,
    HARNESS_LAB_CACHE: join(root, "cache"),
    ...more,
  };
  let child!: ChildProcess;
  const ended = new Promise<{ code: number | null; stdout: string; stderr: string }>((resolve) => {
    child = execFile(process.execPath, [...BENCH, ...args], { env, uid }, (_error, stdout, stderr) =>
      resolve({ code: child.exitCode, stdout, stderr }),
    );
  });
  return Object.assign(ended, { child });
}

const refusal = (cause: string) => ({ code: 2, stdout: "", stderr: expect.stringContaining(cause) });

function copyOfPrepared(name: string): string {
  cpSync(prepared, join(root, name), { recursive: true });
  return join(root, name);
}

/** Every record and every digest of memory, durations aside. */
function savedIn(folder: string) {
  const timeless = (key: string, value: unknown) =>
    key === "durationMs" || key === "seconds" ? undefined : value;
  return globSync("run/{records,seals}/**/*.json", { cwd: folder })
    .sort()
    .map((path) => [path, JSON.parse(readFileSync(join(folder, path), "utf8"), timeless)]);
}

let unbroken: { saved: unknown[]; chats: number; json: { passed: number; total: number; tests: unknown } };
beforeAll(async () => {
  server = await startProvider();
  expect(await bench(["init", prepared, "--example", "retrieval"])).toMatchObject({ code: 0 });
  expect(await bench(["prepare", prepared, "--model", "test-model"])).toMatchObject({ code: 0 });
  const folder = copyOfPrepared("unbroken");
  expect(await bench(["ingest", folder])).toEqual(refusal("--confirm-paid-calls"));
  expect(server.chats).toEqual([]);
  expect(await bench(["ingest", folder, ...PAID])).toMatchObject({ code: 0 });
  const json = JSON.parse((await bench(["evaluate", folder, "--json", ...PAID])).stdout);
  unbroken = { saved: savedIn(folder), chats: server.chats.length, json };
});
afterAll(async () => {
  await server.close();
  rmSync(root, { recursive: true });
});

test("evaluate --json gives the score", () => {
  expect(unbroken.json).toMatchObject({ total: 20, model: "test-model" });
  expect(unbroken.json.passed).toBeGreaterThan(10);
  expect(unbroken.saved).toHaveLength(64 + 20 + 1);
});

const KILLS = [
  { jspi: "1", kills: [1, 40] },
  { jspi: "0", kills: [30] },
];

test.each(sample(KILLS, KILLS.slice(1)))(
  "killed in each stage (JSPI $jspi), it resumes to the same records and grades",
  async ({ jspi, kills }) => {
    const folder = copyOfPrepared(`killed-${jspi}`);
    const stage = (name: string) =>
      bench([name, folder, ...PAID, ...(name === "evaluate" ? ["--json"] : [])], { HARNESS_LAB_JSPI: jspi });

    /** The runner dies while it waits for the model. */
    async function killAt(
      name: string,
      when: (count: number, body: { messages: { role: string }[] }) => boolean,
      meanwhile?: () => Promise<void>,
    ) {
      const runner = stage(name);
      server.set({
        async intercept(count, body) {
          if (!when(count, body)) return undefined;
          await meanwhile?.();
          runner.child.kill("SIGKILL");
          await runner;
        },
      });
      expect((await runner).code).toBeNull();
      server.set({ intercept: () => undefined });
    }

    server.reset();
    for (const at of kills) {
      let second: unknown;
      await killAt(
        "ingest",
        (count) => count === at,
        async () => {
          second = await bench(["settle", folder]);
        },
      );
      expect(second).toEqual(refusal("Another runner is already working on this run"));
      expect((await bench(["settle", folder])).stdout).toContain("Rolled back morgan's message");
    }
    expect(await stage("ingest")).toMatchObject({ code: 0 });

    const ingested = server.chats.length;
    await killAt(
      "evaluate",
      (count, { messages }) => count > ingested + 6 && messages.at(-1)?.role === "tool",
    );
    const { stderr } = await stage("evaluate");
    expect(stderr).toMatch(/morgan's test \d+ in flight.*answered \{"ok":true.*bench settle/s);
    await bench(["settle", folder]);
    const { stdout } = await stage("evaluate");

    expect(savedIn(folder)).toEqual(unbroken.saved);
    expect(JSON.parse(stdout).tests).toEqual(unbroken.json.tests);
    // Only the interrupted conversations were asked for again. The last had reached its second request.
    expect(server.chats.length - unbroken.chats).toBe(kills.length + 2);
  },
  400_000,
);

test("bad usage is refused with the cause, and init overwrites nothing", async () => {
  const answers = await Promise.all(
    [
      ["init", prepared],
      ["prepare", prepared, "--pack", "huge"],
      ["ingest", join(root, "nowhere")],
    ].map((args) => bench(args)),
  );
  expect(answers).toEqual(["overwrites nothing", "quick, full", "bench init"].map(refusal));
});

test("ingest finishes, with nothing in flight, when its reader leaves early", async () => {
  server.reset();
  const folder = copyOfPrepared("piped");
  const runner = bench(["ingest", folder, ...PAID]);
  runner.child.stderr?.once("data", () => {
    runner.child.stdout?.destroy();
    runner.child.stderr?.destroy();
  });
  expect((await runner).code).toBe(0);
  expect(globSync("run/{.inflight,ingestion.done.json}", { cwd: folder })).toEqual([
    "run/ingestion.done.json",
  ]);
});

test("a hint can be pasted into a shell, whatever the folder is called", async () => {
  const folder = join(root, "Pat's $HOME (2)");
  const hints = [(await bench(["ingest", folder])).stderr, (await bench(["init", folder])).stdout];
  cpSync(join(prepared, "run"), join(folder, "run"), { recursive: true });
  hints.push((await bench(["ingest", folder, ...PAID])).stderr);
  const pasted = hints.map((said) =>
    execFileSync("sh", ["-c", `printf '%s|' ${/: (bench .*)/.exec(said)?.[1]}`], { encoding: "utf8" }),
  );
  expect(pasted).toEqual([
    `bench|init|${folder}|`,
    `bench|prepare|${folder}|`,
    `bench|prepare|${folder}|--new|`,
  ]);
});

test("a read-only folder is refused in words, before any call to the model", async () => {
  server.reset();
  const folder = copyOfPrepared("read-only");
  const chmodAll = (mode: number) => {
    for (const path of ["", "run", "run/.staging"]) chmodSync(join(folder, path), mode);
  };
  const cache = mkdtempSync(join(root, "cache"));
  chmodSync(cache, 0o777);
  chmodSync(root, 0o755);
  chmodAll(0o555);
  // Root may write anywhere, so there the command runs as nobody.
  const uid = process.getuid?.() === 0 ? 65534 : undefined;
  const answers = await Promise.all(
    [
      ["init", join(folder, "inner")],
      ["ingest", folder, ...PAID],
    ].map((args) => bench(args, { HARNESS_LAB_CACHE: cache }, uid)),
  );
  chmodAll(0o755);
  for (const answer of answers) {
    expect(answer).toEqual(refusal(`Cannot use ${folder}`));
    expect(answer.stderr).toContain("permission is denied");
  }
  expect(server.chats).toEqual([]);
});

test("options.json is read as editors save it, and a number that would be rounded is refused", async () => {
  const folder = copyOfPrepared("options");
  const save = (text: string) => writeFileSync(join(folder, "options.json"), text);
  save('\uFEFF{\r\n "hits": 8\r\n}\r\n\r\n');
  expect((await readProject(folder)).options).toEqual({ hits: 8 });
  for (const number of ["12345678901234567891", "1e999"]) {
    save(`{"seed": ${number}}`);
    await expect(readProject(folder)).rejects.toThrow('the number in "seed" is too large');
  }
});

test("release prints one JSON value", async () => {
  expect(JSON.parse((await bench(["release"])).stdout).morgan.tests).toHaveLength(20);
});

test("apps serves any MCP client on stdio, and logs arguments exactly as sent", async () => {
  const log = join(root, "apps.jsonl");
  const client = new Client({ name: "test", version: "1" });
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args: [...BENCH, "apps", "--persona", "alex", "--log", log],
    }),
  );
  const { tools } = await client.listTools();
  const event = { title: "Retro", start: "2026-10-05T10:00", end: "2026-10-05T10:30", attendees: null };
  await client.callTool({ name: "create_calendar_event", arguments: event });
  await client.callTool({ name: "update_calendar_event", arguments: { id: "event_1", title: "Review" } });
  const listed = await client.callTool({ name: "list_calendar_events", arguments: { date: "2026-10-05" } });
  const refused = await client.callTool({ name: "send_email", arguments: { to: "nobody" } });
  await client.close();

  expect(tools.map(({ name }) => name).join(" ")).toBe(
    "list_calendar_events create_calendar_event update_calendar_event list_inbox send_email send_sms send_slack_message send_slack_dm create_doc scale_service",
  );
  expect(listed.content).toMatchObject([{ text: expect.stringContaining('"title":"Review"') }]);
  expect(refused).toMatchObject({
    isError: true,
    content: [{ text: expect.stringContaining('"ok":false') }],
  });
  const lines = readFileSync(log, "utf8").trim().split("\n");
  expect(lines).toHaveLength(4);
  expect(JSON.parse(lines[0] ?? "")).toEqual({
    tool: "create_calendar_event",
    args: event,
    result: { ok: true, id: "event_1" },
  });
});
