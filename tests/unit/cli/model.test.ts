import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { modelFromEnvironment } from "../../../src/cli/model.ts";
import { paceLimit, TEST_KEY } from "../../provider-server/server.ts";
import { plainLoop, provider, question } from "../providers/fixture.ts";

const { server } = await provider();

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
    open: (model = "test-model") => modelFromEnvironment(model, { env, say: (line) => said.push(line) }),
  };
}

test("the command line keeps replies and spending between runs, and never the key", async () => {
  const { folder, said, open } = commandLine();
  server.set({ intercept: (count) => count === 1 && paceLimit(2) });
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
  [{ HARNESS_LAB_DAILY_USD: "1,500" }, /^HARNESS_LAB_DAILY_USD must be/],
  [{ HARNESS_LAB_PARALLEL: "0" }, /^HARNESS_LAB_PARALLEL must be/],
])("the environment %j is refused with the cause", async (variables, cause) => {
  await expect(commandLine(variables).open()).rejects.toThrow(cause);
});

test.each([
  ["2027-01-01", "to shut down on 2027-01-14"],
  ["2027-02-01", "to have shut down on 2027-01-14"],
])("on %s a retiring model is reported %s", async (today, news) => {
  const clock = vi.spyOn(Date, "now").mockReturnValue(Date.parse(today));
  onTestFinished(() => clock.mockRestore());
  const { said, open } = commandLine();
  await open("gpt-4o-mini");
  expect(said).toEqual([expect.stringContaining(news)]);
});
