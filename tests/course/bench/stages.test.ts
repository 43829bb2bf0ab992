import { appendFileSync, cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { reusedInterpreter } from "../../../scripts/reused-interpreter.ts";
import { connectApps } from "../../../src/bench/apps/client.ts";
import { EXAMPLES } from "../../../src/bench/examples.ts";
import { interactionsOf, type Phase } from "../../../src/bench/release.ts";
import { Adapter } from "../../../src/bench/run/adapter.ts";
import { converse } from "../../../src/bench/run/converse.ts";
import { loadMemory, reviseMemory } from "../../../src/bench/run/memory.ts";
import { packNamed } from "../../../src/bench/run/open.ts";
import { packageRun } from "../../../src/bench/run/package.ts";
import { type PhaseOrder, runPhase } from "../../../src/bench/run/phases.ts";
import { prepare } from "../../../src/bench/run/prepare.ts";
import { NeedsNewRun } from "../../../src/bench/run/refusal.ts";
import { listScores } from "../../../src/bench/run/results.ts";
import { detailOf, resultsOf, statusOf } from "../../../src/bench/run/review.ts";
import { folderStore } from "../../../src/cli/bench/folder-store.ts";
import { adapterSource } from "../../../src/cli/bench/project.ts";
import type { Model } from "../../../src/models/chat.ts";
import { practiceModel as model } from "../../../src/models/practice/index.ts";
import { nodeInterpreters } from "../../../src/workers/node/interpreters.ts";

const root = mkdtempSync(join(tmpdir(), "bench-stages-"));
/** One interpreter of each kind for the whole file, which saves a start for every stage. */
const interpreters = reusedInterpreter(nodeInterpreters());
const replaying = reusedInterpreter(nodeInterpreters({ jspi: false }));
afterAll(() => {
  interpreters.close();
  replaying.close();
  rmSync(root, { recursive: true });
});

function project(source: string, copyOf?: string) {
  const folder = mkdtempSync(join(root, "run"));
  if (copyOf) cpSync(copyOf, folder, { recursive: true });
  const place = { store: folderStore(folder), interpreters };
  return {
    folder,
    store: place.store,
    prepare: (change = {}, anew = false) =>
      prepare(place, { source, options: {}, model: model.name, ...change }, "quick", anew),
    run: (phase: Phase, change: Partial<PhaseOrder> = {}) =>
      runPhase({ ...place, source, options: {}, model, ...change }, phase),
  };
}

/** The starter, with lines added at the top of `run_agent`. */
const doing = (...lines: string[]) =>
  adapterSource().replace(
    /^ {8}memory = Memory/m,
    (next) => `${lines.map((line) => `        ${line}\n`).join("")}${next}`,
  );

test("the examples climb on the quick pack, and the starter runs but remembers badly", async () => {
  const passed: number[] = [];
  for (const example of [...Object.keys(EXAMPLES), undefined]) {
    const { prepare, run, store } = project(adapterSource(example));
    await prepare();
    await run("ingestion");
    await run("tests");
    const { score, tests } = await resultsOf(store);
    expect(tests.filter(({ failure }) => failure)).toEqual([]);
    passed.push(score.passed);
  }
  const [none = 0, latest = 0, plain = 0, dated = 0, starter = 0] = passed;
  expect(none).toBe(0);
  expect(Math.min(latest - none, plain - latest, dated - plain), `${passed}`).toBeGreaterThanOrEqual(2);
  expect(dated).toBeGreaterThan(18);
  expect(starter).toBeGreaterThan(none);
  expect(starter).toBeLessThan(latest);
});

describe("a run that has been ingested", () => {
  // What it does in a test depends on the test's number, so that one ingestion serves every case.
  const source = doing(
    'if request.phase == "tests" and request.interaction_id == "001": raise KeyError("mine")',
    'if request.phase == "tests" and request.interaction_id == "002": llm.chat([{"role": "user", "content": "word " * 7000}])',
    'if request.phase == "tests" and request.interaction_id == "004" and self.work_dir.joinpath("spoil").exists(): Memory(self.folder("morgan")).remember("", "x")',
  );
  const ingested = project(source);
  const copy = () => project(source, ingested.folder);
  let unfinished: string;
  let finished: string;
  beforeAll(async () => {
    await ingested.prepare();
    await expect(ingested.run("tests")).rejects.toThrow("Ingest first");
    const stop = new AbortController();
    await expect(
      ingested.run("ingestion", {
        signal: stop.signal,
        onProgress: ({ done }) => done === 5 && stop.abort(),
      }),
    ).rejects.toThrow();
    expect(await statusOf(ingested.store)).toMatchObject({
      unsettled: undefined,
      phases: { ingestion: { done: 5 } },
    });
    unfinished = copy().folder;
    await ingested.run("ingestion");
    const evaluated = copy();
    await evaluated.run("tests");
    finished = evaluated.folder;
  });

  const contents = async ({ store }: ReturnType<typeof project>) =>
    Promise.all((await store.list("run/")).map(async (path) => [path, String(await store.read(path))]));

  test.each([
    ["finished", "records/ingestion/morgan/000030.json", "is missing"],
    ["finished", "records/ingestion/morgan/000064.json", "is missing"],
    ["finished", "records/ingestion/morgan/000030.json", "is damaged"],
    ["finished", "records/tests/morgan/020.json", "is missing"],
    ["finished", "seals/morgan.json", "is missing"],
    ["unfinished", "records/ingestion/morgan/000002.json", "is missing"],
    ["unfinished", "records/ingestion/morgan/000005.json", "is missing"],
  ])("refuses the %s run when %s %s, and changes nothing", async (state, path, cause) => {
    const damaged = project(source, state === "finished" ? finished : unfinished);
    const file = join(damaged.folder, "run", path);
    if (cause === "is missing") rmSync(file);
    else writeFileSync(file, "");
    const before = await contents(damaged);
    for (const phase of ["ingestion", "tests"] as const) {
      const refusal = await damaged.run(phase).catch((error: Error) => error);
      expect(refusal).toBeInstanceOf(NeedsNewRun);
      expect(refusal?.message).toContain(`run/${path} ${cause}`);
    }
    expect(await contents(damaged)).toEqual(before);
  });

  test("refuses a memory and its seal that were put back from an earlier copy", async () => {
    const { run, folder } = copy();
    for (const part of ["run/memory", "run/seals"])
      cpSync(join(unfinished, part), join(folder, part), { recursive: true });
    await expect(run("tests")).rejects.toThrow("run/seals/morgan.json is older than the records");
  });

  test("gives a test no second try when its record is deleted", async () => {
    const { run, folder } = project(source, finished);
    for (const path of ["tests.done.json", "records/tests/morgan/001.json"])
      rmSync(join(folder, "run", path));
    await expect(run("tests")).rejects.toThrow("001.json is missing");
  });

  test("goes on from a seal that names no last message", async () => {
    const { run, folder, store } = project(source, unfinished);
    const seal = join(folder, "run/seals/morgan.json");
    writeFileSync(
      seal,
      JSON.stringify({ ...JSON.parse(readFileSync(seal, "utf8")), lastMessage: undefined }),
    );
    await run("ingestion");
    expect((await loadMemory(store, "morgan")).seal).toEqual(
      (await loadMemory(ingested.store, "morgan")).seal,
    );
  });

  test("ignores what a file manager leaves in its folders, but no other file", async () => {
    const { run, folder, store } = copy();
    for (const place of ["", "memory/morgan", "memory/morgan/morgan", "records/ingestion/morgan", "seals"])
      for (const name of [".DS_Store", "Thumbs.db", "desktop.ini", "._000001.json"])
        writeFileSync(join(folder, "run", place, name), "x");
    await run("tests");
    expect((await statusOf(store))?.phases.ingestion.done).toBe(64);
    expect((await resultsOf(store)).tests).toEqual((await resultsOf(folderStore(finished))).tests);
    writeFileSync(join(folder, "run/memory/morgan/.answers"), "x");
    await expect(run("tests")).rejects.toThrow(".answers was added");
  });

  test.each(["", "\0\0", "null", '{"deletes": ["run/../keep"], "writes": []}'])(
    "drops a staged plan that reads %j",
    async (plan) => {
      const { run, folder, store, prepare } = copy();
      const stage = () => {
        mkdirSync(join(folder, "run/.staging"), { recursive: true });
        writeFileSync(join(folder, "run/.staging/plan"), plan);
      };
      writeFileSync(join(folder, "keep"), "mine");
      stage();
      await run("ingestion");
      stage();
      await prepare({}, true);
      expect(await store.list("run/")).toEqual(["run/run.json"]);
      expect(readFileSync(join(folder, "keep"), "utf8")).toBe("mine");
    },
  );

  test("fails a test that crashes or passes its budget, goes on, and keeps the score past a new run", async () => {
    const { store, prepare } = project(source, finished);
    const { tests, score } = await resultsOf(store);
    expect(tests.slice(0, 3).map(({ failure }) => failure?.kind)).toEqual(["crash", "tokens", undefined]);
    expect((await detailOf(store, "morgan", "003")).dependsOn[0]).toMatchObject({ seen: false });
    await expect(packageRun(store)).rejects.toThrow("full pack");
    await expect(prepare({ source: adapterSource() })).rejects.toThrow("code in my_harness.py has changed");
    await prepare({ source: adapterSource() }, true);
    expect(await store.list("run/")).toEqual(["run/run.json"]);
    expect(await listScores(store)).toEqual([score]);
  });

  test("stops at a write in a test, with the line", async () => {
    const { run, store } = copy();
    const memory = await loadMemory(store, "morgan");
    await store.commit((await reviseMemory(memory, { ...memory.files, spoil: new Uint8Array() })).changes);
    await expect(run("tests")).rejects.toThrow(/morgan's test 004.*Line \d+: .*Memory is read-only in tests/);
    expect((await statusOf(store))?.phases.tests.done).toBe(3);
  });

  test.each([0, 20])("refuses a memory that changes after %i tests", async (after) => {
    const { run, folder, store } = copy();
    const spoil = () => appendFileSync(join(folder, "run/memory/morgan/morgan/messages.json"), " ");
    await expect(run("tests", { onProgress: ({ done }) => done === after && spoil() })).rejects.toThrow(
      "morgan's memory has changed since its checkpoint: morgan/messages.json was changed",
    );
    expect(await listScores(store)).toEqual([]);
  });

  test("refuses changed code, options or model, but not other line ends", async () => {
    const { run } = copy();
    await expect(run("tests", { source: `${source}\nX = 1` })).rejects.toThrow(
      "The code in my_harness.py has changed",
    );
    await expect(run("tests", { options: { k: 1 } })).rejects.toThrow("The options have changed");
    await expect(run("tests", { model: { ...model, name: "other" } })).rejects.toThrow(
      "from practice to other",
    );
    await run("ingestion", { source: `\uFEFF${source.replaceAll("\n", "\r\n")}` });
  });
});

test.each([
  ["x = 1", "no class with a `run_agent` method"],
  [adapterSource().replace("def freeze(self, persona: str)", "def freeze(self)"), "`freeze(self, persona)`"],
  [
    adapterSource().replace('{"model": self.model, "memory"', '{"model": {1}, "memory"'),
    "only what JSON can hold",
  ],
  [
    adapterSource().replace('{"model": self.model, "memory"', '{"api_key": "abc", "memory"'),
    "looks like a key",
  ],
  [`${adapterSource()}\nllm.chat([{"role": "user", "content": "Hi"}])`, "may not call the model"],
])("%#: prepare names what is wrong", async (source, cause) => {
  await expect(project(source).prepare()).rejects.toThrow(cause);
});

describe.each([true, false])("with JSPI %s", (jspi) => {
  const python = jspi ? interpreters : replaying;
  async function hold(source: string, phase: Phase, files = {}, answering: Model = model) {
    const [data] = packNamed("quick");
    const [interaction] = data ? interactionsOf(data, phase) : [];
    const { memory } = await reviseMemory({ persona: "morgan", files: {}, seal: { files: {} } }, files);
    const adapter = new Adapter({ source, options: {}, model: model.name }, python);
    if (!interaction) throw new Error("The pack is empty.");
    return converse({
      interaction,
      checks: [],
      adapter,
      apps: await connectApps("morgan"),
      model: answering,
      memory,
      onServed: async () => {},
    });
  }

  test("ordinary asyncio works, and a write before a call happens once", async () => {
    const { outcome, files } = await hold(
      doing(
        "import asyncio, time",
        'with open(self.work_dir / "log", "a") as log: log.write("once")',
        "async def later(seconds, name):",
        "    await asyncio.sleep(seconds)",
        "    time.sleep(0.001)",
        '    await asyncio.to_thread(llm.chat, [{"role": "user", "content": name}])',
        "    print(name)",
        'await asyncio.wait_for(asyncio.gather(later(200, "slow"), later(100, "quick")), 300)',
      ),
      "ingestion",
    );
    expect(outcome.failure).toBeNull();
    expect(outcome.trace.flatMap((event) => (event.type === "print" ? event.text : [])).join("")).toBe(
      "quick\nslow\n",
    );
    expect(Buffer.from(files.log ?? []).toString()).toBe("once");
  });

  test("every kind of write in a test is refused, with the cause", async () => {
    const connect = 'import sqlite3; db = sqlite3.connect(self.work_dir / "m.db")';
    const { files } = await hold(doing(connect, 'db.execute("CREATE TABLE t (x)")'), "ingestion");
    const writes = {
      'db.execute("INSERT INTO t VALUES (1)")': /Line \d+: .*read-only in tests/,
      '(self.work_dir / "new").touch()': /read-only in tests, but new was added/,
      '(self.work_dir / "m.db").unlink()': /read-only in tests, but m.db was removed/,
    };
    for (const [write, cause] of Object.entries(writes)) {
      expect((await hold(doing(connect, write), "tests", files)).outcome.failure).toEqual({
        kind: "rule",
        message: expect.stringMatching(cause),
      });
    }
  });

  test("a model that ignores `tool_choice` fails its test, and breaks no rule of the run", async () => {
    const call = { type: "function", function: { name: "list_inbox", arguments: "{}" } } as const;
    const stubborn: Model = {
      name: model.name,
      chat: async ({ messages }) => ({
        message: { role: "assistant", content: null, tool_calls: [{ ...call, id: `c${messages.length}` }] },
        usage: { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 },
        seconds: 0,
      }),
    };
    const { failure, trace } = (await hold(adapterSource(), "tests", {}, stubborn)).outcome;
    expect(failure).toEqual({ kind: "crash", message: expect.stringContaining("was told to answer") });
    const requests = trace.flatMap((event) => (event.type === "model" ? [event.request] : []));
    expect(requests.at(-1)).toMatchObject({ tool_choice: "none", tools: requests[0]?.tools });
  });

  test("an app call behind the model's back breaks the record", async () => {
    const { outcome } = await hold(doing('assert not (await call_app("list_inbox", {})).isError'), "tests");
    expect(outcome.failure?.message).toContain("“app calls match”");
  });
});
