import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { modelFromEnvironment } from "../../../src/cli/model.ts";
import { cleanBaseUrl, cleanKey, cleanModelName } from "../../../src/models/real/connection.ts";
import { retirementOf } from "../../../src/models/real/known-models.ts";
import { paceLimit, TEST_KEY } from "../../provider-server/server.ts";
import { plainLoop, provider, question } from "./fixture.ts";

const { server } = await provider();

test.each([
  "  sk-abc123 ",
  "sk-abc\r\n123\n",
  "\uFEFFsk-\u200Babc\u00A0123\u200E",
  '"sk-abc123"',
  "Bearer sk-abc123",
  "export OPENAI_API_KEY='sk-abc123'",
])("the key %j is cleaned", (typed) => {
  expect(cleanKey(typed)).toBe("sk-abc123");
});

test("a stray character in a key is named, and the key is not repeated", () => {
  expect(() => cleanKey("sk–abc123")).toThrow(
    /^Character 3 of the key is “–” \(U\+2013\), which no key contains. Copy the key again.$/,
  );
});

test.each([
  " HTTPS://LLM.example/v1/\n",
  "https://llm.example/v1/chat/completions/",
  "https://llm.example:443/v1\u200B",
])("the base URL %j is cleaned", (typed) => expect(cleanBaseUrl(typed)).toBe("https://llm.example/v1"));

test.each([
  "",
  "llm.example/v1",
  "ftp://llm.example",
  "https://me:secret@llm.example",
  "https://llm.example/v1?key=secret",
  TEST_KEY,
])("the base URL %j is refused without being repeated", (typed) =>
  expect(() => cleanBaseUrl(typed)).toThrow(/^The base URL(?!.*(secret|sk-))/),
);

test("a key is not taken for a model's name, which is shown and exported", () => {
  expect(() => cleanModelName(TEST_KEY)).toThrow(/seems to be a key/);
  expect(() => cleanModelName("practice")).toThrow(/simulator/);
});

test("a model's retirement is announced 45 days ahead, and the provider's date wins", () => {
  const on = (day: string, listed?: string | null) =>
    retirementOf("openai/gpt-4o-mini", Date.parse(day), listed);
  expect(on("2026-11-01")).toBeUndefined();
  expect(on("2026-12-25")).toEqual({ date: "2027-01-14", gone: false, replacement: "openai/gpt-6-luna" });
  expect(on("2027-01-15")?.gone).toBe(true);
  expect(on("2027-01-15", null)).toBeUndefined();
  expect(on("2027-01-15", "2027-02-01")).toMatchObject({ date: "2027-02-01", gone: false });
});

function commandLine(variables: Record<string, string> = {}) {
  const folder = mkdtempSync(join(tmpdir(), "harness-lab-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const env = {
    OPENAI_BASE_URL: `${server.baseUrl}/`,
    OPENAI_API_KEY: `${TEST_KEY}\r\n`,
    HARNESS_LAB_CACHE: folder,
    ...variables,
  };
  const said: string[] = [];
  return {
    folder,
    said,
    open: () => modelFromEnvironment("test-model", { env, say: (line) => said.push(line) }),
  };
}

test("the command line keeps replies and spending between runs, and never the key", async () => {
  const { folder, said, open } = commandLine();
  server.set({ intercept: (count) => count === 1 && paceLimit(0.01) });
  await plainLoop(await open());
  const again = await open();
  await plainLoop(again);
  expect(said).toEqual([expect.stringMatching(/slow down. Next try in \d s/)]);
  expect(again.summary()).toEqual([
    "Used 0 tokens; 3 of 3 replies came from the cache. Today: 3,300 tokens of 1,000,000 tokens.",
  ]);
  for (const file of readdirSync(folder))
    expect(readFileSync(join(folder, file), "utf8")).not.toContain(TEST_KEY);
});

test("two commands at once lose none of the day's spending", async () => {
  const { open } = commandLine();
  const models = [await open(), await open()];
  await Promise.all(Array.from({ length: 10 }, (_, n) => models[n % 2]?.chat(question(`${n}`))));
  await models[0]?.chat(question("0"));
  expect(models[0]?.summary()[0]).toContain("Today: 11,000 tokens");
});

test.each([
  [{ OPENAI_BASE_URL: "localhost" }, /^OPENAI_BASE_URL: /],
  [{ OPENAI_API_KEY: "sk-é" }, /^OPENAI_API_KEY: Character 4/],
  [{ HARNESS_LAB_DAILY_USD: "1,5" }, /^HARNESS_LAB_DAILY_USD must be/],
  [{ HARNESS_LAB_PARALLEL: "0" }, /^HARNESS_LAB_PARALLEL must be/],
])("the environment %j is refused with the cause", async (variables, cause) => {
  await expect(commandLine(variables).open()).rejects.toThrow(cause);
});
