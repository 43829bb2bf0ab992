import { strFromU8, strToU8, unzipSync, type ZipOptions, zipSync } from "fflate";
import { beforeAll, expect, test } from "vitest";
import { datedMessage, releaseOf } from "../../../src/bench/release.ts";
import { packNamed } from "../../../src/bench/run/open.ts";
import { packageRun } from "../../../src/bench/run/package.ts";
import { runPhase } from "../../../src/bench/run/phases.ts";
import { prepare } from "../../../src/bench/run/prepare.ts";
import type { RunStore } from "../../../src/bench/run/store.ts";
import type { Host, Interpreter, Job } from "../../../src/engine/interpreter.ts";
import { argumentsOf } from "../../../src/models/chat.ts";
import { practiceModel } from "../../../src/models/practice/index.ts";
import { faultsInArchive } from "./independent/archive.ts";
import type { Json } from "./independent/grader.ts";

const release = releaseOf(packNamed("full"));
const files = new Map<string, string | Uint8Array>();
const store: RunStore = {
  read: async (path) =>
    [files.get(path)].map((content) => (typeof content === "string" ? strToU8(content) : content))[0],
  list: async (prefix) => [...files.keys()].filter((path) => path.startsWith(prefix)).sort(),
  async commit(changes) {
    for (const [path, content] of Object.entries(changes))
      content === null ? files.delete(path) : files.set(path, content);
  },
  lock: async () => () => {},
};

/** The personas whose files each interpreter was handed. */
const shownTo: Set<string>[] = [];

/** Plays the adapter, to keep 1,620 conversations quick. The benchmark checks the Python examples' archives. */
async function play(job: Job, host: Host, shown: Set<string>) {
  const { method, args } = job.input as Json;
  for (const name of Object.keys(job.files ?? {})) shown.add(name);
  if (method !== "run_agent") return { returned: 0.25, files: job.files };
  const ask = async (name: string, payload: unknown) =>
    ((await host.serve({ name, payload, line: null })) as Json).value;
  const [request] = args;
  const data = packNamed("full").find(({ persona }) => persona === request.persona);
  const needed = request.phase === "tests" ? data?.tests[Number(request.interaction_id) - 1]?.dependsOn : [];
  const notes = needed?.map((id) => data?.sessions[Number(id) - 1]?.messages[0]).join("\n");
  const messages: Json[] = [{ role: "user", content: datedMessage(request) }];
  const recorded = [...messages];
  if (notes) messages.unshift({ role: "system", content: notes });
  const tools = request.phase === "tests" ? await ask("tools.schemas", null) : [];
  for (let calls = [null]; calls.length > 0; ) {
    const { message, usage } = await ask("llm.chat", { messages: [...messages], tools });
    const flat = (message.tool_calls ?? []).map((call: Json) => ({
      id: call.id,
      name: call.function.name,
      arguments: argumentsOf(call),
    }));
    messages.push(message);
    recorded.push({ ...message, tool_calls: flat, usage });
    for (const { id, name, arguments: given } of flat) {
      messages.push({
        role: "tool",
        tool_call_id: id,
        content: await ask("tools.call", { name, args: given }),
      });
      recorded.push(messages.at(-1));
    }
    calls = flat;
  }
  const settings = { model: "practice", ...(notes && { system_prompt: notes }) };
  return {
    returned: { settings, messages: recorded },
    files: { ...job.files, [request.persona]: strToU8("x") },
  };
}

async function take(): Promise<Interpreter> {
  const shown = new Set<string>();
  shownTo.push(shown);
  const run: Interpreter["run"] = (job, host) =>
    play(job, host, shown).then(({ files, ...value }) => ({ type: "returned", value, files }));
  return { alive: true, run, async load() {}, close() {} };
}

let archive: Uint8Array;
let members: Record<string, Uint8Array>;
beforeAll(async () => {
  const setup = { store, interpreters: { take }, source: "", options: {} };
  await prepare(setup, { source: "", options: {}, model: "practice" }, "full");
  await expect(packageRun(store)).rejects.toThrow("Ingestion is not finished");
  for (const phase of ["ingestion", "tests"] as const)
    await runPhase({ ...setup, model: practiceModel }, phase);
  archive = await packageRun(store);
  members = unzipSync(archive);
});

test("our archive passes the independent check, with failures and with settings that vary", () => {
  expect(faultsInArchive(archive, release)).toEqual([]);
  const { tests, total_cost_usd } = JSON.parse(strFromU8(members["tests.json"] as Uint8Array));
  expect(new Set(tests.map((row: Json) => row.grading[0].passed))).toEqual(new Set([true, false]));
  expect(tests[1].messages.at(-1).settings.model).toBe("practice");
  expect(total_cost_usd).toBe(0.25);
});

test("no interpreter is ever handed two personas' files", () => {
  expect(shownTo.map((shown) => [...shown].join()).filter(Boolean)).toEqual([
    "morgan",
    "alex",
    "riley",
    "morgan",
    "alex",
    "riley",
  ]);
});

test.each<[string, (outcome: Json) => unknown]>([
  ["so it was estimated", (saved) => Object.assign(saved.trace[0].reply, { estimated: true })],
  [
    "ended without one",
    (saved) => Object.assign(saved, { record: null, failure: { kind: "crash", message: "Oops" } }),
  ],
  ["“true usage”", (saved) => saved.record.messages[1].usage.prompt_tokens++],
  ["do not follow from its app calls", (saved) => Object.assign(saved.verdicts, { 0: !saved.verdicts[0] })],
])("packaging is refused: %s", async (reason, change) => {
  const path = "run/records/tests/morgan/002.json";
  const before = files.get(path) as string;
  const saved = JSON.parse(before);
  change(saved);
  files.set(path, JSON.stringify(saved));
  const refusal = await packageRun(store).catch((error: Error) => error.message);
  files.set(path, before);
  expect(refusal).toContain(reason);
  expect(refusal).toContain("morgan's test 002");
});

const rezip = (changed: object, options: ZipOptions = {}) =>
  zipSync({ ...members, ...changed }, { level: 0, ...options });
const withText = (change: (text: string) => string, name = "ingestion.json") =>
  rezip({ [name]: strToU8(change(strFromU8(members[name] as Uint8Array))) });
const withJson = (name: string, change: (file: Json) => unknown) =>
  withText((text) => {
    const file = JSON.parse(text);
    change(file);
    return JSON.stringify(file);
  }, name);
const inIngestion = (change: (file: Json) => unknown) => () => withJson("ingestion.json", change);
const inTests = (change: (file: Json) => unknown) => () => withJson("tests.json", change);
/** A test whose messages are the request, a call, its result and the answer. */
const inRow = (change: (row: Json) => unknown) =>
  inTests((file) => change(file.tests.find((row: Json) => row.app_calls.length)));
function inDirectory(offset: number, value: number, bytes: number) {
  const zip = Buffer.from(rezip({}));
  zip.writeUIntLE(value, zip.lastIndexOf("PK\x01\x02") + offset, bytes);
  return zip;
}
const set = Object.assign;

test.each<[string, () => Uint8Array]>([
  ["not exactly two members", () => rezip({ "notes.txt": strToU8("") })],
  ["does not belong", () => zipSync({ "a/tests.json": strToU8(""), "ingestion.json": strToU8("") })],
  ["no regular file", () => rezip({}, { os: 3, attrs: 0o120777 * 2 ** 16 })],
  ["neither stored nor deflated", () => inDirectory(10, 12, 2)],
  ["tests.json is too large", () => inDirectory(24, 2 ** 29 + 1, 4)],
  ["the archive is too large", () => ({ length: 2 ** 28 + 1 }) as Uint8Array],
  ["duplicate key", () => withText((text) => text.replace("{", '{"total_cost_usd":1,'))],
  ["non-finite", () => withText((text) => text.replace("0.25", "NaN"))],
  [
    "nested too deeply",
    () => withText((text) => text.replace("0.25", `${"[".repeat(128)}${"]".repeat(128)}`)),
  ],
  ["credential", inIngestion((file) => set(file.settings, { stop: `sk-${"a".repeat(24)}` }))],
  ["ingestion.json has the unknown key", inIngestion((file) => set(file, { note: 1 }))],
  ["settings has the unknown key", inIngestion((file) => set(file.settings, { memory: 1 }))],
  ["settings lacks model", inIngestion((file) => delete file.settings.model)],
  ["no amount", inIngestion((file) => set(file, { total_cost_usd: "0" }))],
  ["not every history message", inIngestion((file) => file.sessions.pop())],
  ["not in release order", inIngestion((file) => file.sessions.reverse())],
  ["a session has the unknown key", inIngestion((file) => set(file.sessions[0], { attempts: [] }))],
  ["judge_settings", inTests((file) => set(file.judge_settings, { model: "none" }))],
  ["a test is missing", inTests((file) => file.tests.pop())],
  ["unknown or repeated", inTests((file) => file.tests.unshift(file.tests[0]))],
  ["other verdicts", inRow((row) => set(row.grading[0], { passed: !row.grading[0].passed }))],
  ["other verdicts", inRow((row) => row.grading.map((verdict: Json) => verdict.check++))],
  ["lacks duration_ms", inRow((row) => delete row.duration_ms)],
  ["unknown role", inRow((row) => row.messages.unshift({ role: "memory", content: "" }))],
  ["neither content nor calls", inRow((row) => delete row.messages[3].content)],
  ["lacks tool_call_id", inRow((row) => delete row.messages[2].tool_call_id)],
  ["lacks usage", inRow((row) => delete row.messages[3].usage)],
  ["not integers", inRow((row) => set(row.messages[3].usage, { prompt_tokens: 1.5 }))],
  ["does not add up", inRow((row) => row.messages[3].usage.total_tokens++)],
  [
    "a tool call has the unknown key",
    inRow((row) => set(row.messages[1].tool_calls[0], { type: "function" })),
  ],
  ["arguments is not an object", inRow((row) => set(row.messages[1].tool_calls[0], { arguments: "{}" }))],
  ["id is repeated", inRow((row) => row.messages.splice(1, 0, row.messages[1], row.messages[2]))],
  ["unanswered", inRow((row) => row.messages.splice(2, 1))],
  ["answers no open call", inRow((row) => row.messages.splice(2, 0, row.messages[2]))],
  ["the last message", inRow((row) => row.messages.pop())],
  ["exactly one user message", inRow((row) => row.messages.unshift(row.messages[0]))],
  ["not the dated message", inRow((row) => set(row.messages[0], { content: "Hello" }))],
  ["not on each assistant message", inRow((row) => set(row.messages[3], { settings: { model: "other" } }))],
  ["matches no call", inRow((row) => set(row.app_calls[0].args, { cc: [] }))],
])("%#: the independent check refuses: %s", (rule, broken) => {
  expect(faultsInArchive(broken(), release)).toEqual([expect.stringContaining(rule)]);
});
