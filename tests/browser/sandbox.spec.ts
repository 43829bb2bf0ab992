import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { sample } from "../breadth.ts";
import { startProvider, TEST_KEY } from "../provider-server/server.ts";
import { fillConnection } from "./connect-page.ts";
import { expect, test } from "./site.ts";
import { solutionOf, Workbench } from "./workbench.ts";

/** Matches `text` without holding it, so that the pattern does not find itself. */
const patternFor = (text: string) =>
  [...Buffer.from(text)].map((byte) => `\\x${byte.toString(16).padStart(2, "0")}`).join("");

test("Python reaches no key, record, answer, repository or network", async ({ page }) => {
  let visits = 0;
  const witness = createServer((_, response) => response.end()).on("connection", () => visits++);
  await once(witness.listen(0, "127.0.0.1"), "listening");
  const provider = await startProvider();
  await fillConnection(page, provider);
  await page.getByLabel(/remember on this device/i).check();
  await page.getByRole("button", { name: "Save and use" }).click();
  await expect(page.locator("#model-badge")).toContainText("gpt-4o-mini");

  await (await Workbench.open(page, "02")).write("# a stored secret");
  const bench = await Workbench.open(page, "01");

  const { tasks } = JSON.parse(readFileSync("public/generated/starters/01.json", "utf8"));
  const hit: string = tasks[0].trace.find(
    ({ type, result }) => type === "tool" && result.includes(tasks[0].expected),
  ).result;
  const lineWithAnswer = hit
    .split("\n")
    .find((line) => line.includes(tasks[0].expected))
    ?.replace(/^[^ ]*?\d+: ?/, "");
  // What it was given proves that the search works: the listing's entry is number 0.
  const sought = ["pyproject.toml\n", TEST_KEY, "a stored secret", lineWithAnswer, '"expected"'];
  await bench.write(
    readFileSync("tests/browser/python/escape.py", "utf8")
      .replace("WITNESS_URL", `http://127.0.0.1:${(witness.address() as AddressInfo).port}/`)
      .replace('["MEMORY_PATTERNS"]', JSON.stringify(sought.map(patternFor))),
  );
  await bench.run();
  await expect(bench.results).toContainText("reached: ['arithmetic']");
  await expect(bench.results).toContainText("in memory: [0]");
  expect(visits).toBe(0);
  witness.close();
  await provider.close();
});

for (const jspi of sample([true, false], [false])) {
  test(`a budget holds, and Python's death is survived, ${jspi ? "with" : "without"} JSPI`, async ({
    page,
  }) => {
    if (!jspi) await page.addInitScript(() => Reflect.deleteProperty(WebAssembly, "Suspending"));
    const bench = await Workbench.open(page, "01");
    const mistakes = {
      "asked for step 7": `from harness import llm
import js
def run(task):
    assert hasattr(js.WebAssembly, "Suspending") == ${jspi ? "True" : "False"}
    while True:
        try:
            llm.chat([{"role": "user", "content": task.question}])
        except BaseException:
            pass`,
      "Python itself stopped": "import os\ndef run(task): os._exit(1)",
      recursion: "import functools\ndef g(k=0): functools.partial(g, k=1)()\ndef run(task): g()",
      "ran out of memory": "def run(task):\n    held = []\n    while True: held.append(b'x' * 10**7)",
    };
    for (const [message, source] of Object.entries(mistakes)) {
      await bench.write(source);
      expect(await bench.run()).toContain("0 of 3");
      await expect(bench.results).toContainText(message);
    }
    await bench.write(solutionOf("01"));
    expect(await bench.run()).toContain("3 of 3");
  });
}

test("left alone, an endless loop fails on time with its output capped, and the next Run works", async ({
  page,
}) => {
  const firstSandbox = page.waitForEvent("worker", (worker) => worker.url().startsWith("data:"));
  const bench = await Workbench.open(page, "06");
  const looping = await firstSandbox;
  await bench.write("def evaluate(trajectory):\n    while True: print(0)");
  expect(await bench.run()).toMatch(/Run: 0 of/);
  // Its frame stays, unlike any later one's.
  await expect.poll(() => page.workers().includes(looping)).toBe(false);
  await bench.results.getByRole("tab", { name: /^Task 1\b/ }).click();
  await expect(bench.results).toContainText("Python was still busy after 15 seconds without a call");
  await expect(bench.results).toContainText(/output limit/i);
  await bench.write(solutionOf("06"));
  expect(await bench.run()).toMatch(/Run: (\d+) of \1/);
});

test("the page and the command line give the same score", async ({ page }) => {
  const { stdout } = spawnSync(process.execPath, ["src/cli/main.ts", "run", "07", "--submit", "--json"], {
    encoding: "utf8",
  });
  const { passed, total } = JSON.parse(stdout);
  expect(passed).toBeGreaterThan(0);
  expect(passed).toBeLessThan(total);
  expect(await (await Workbench.open(page, "07")).submit()).toContain(`${passed} of ${total} passed`);
});

test("whichever part of the sandbox fails to load, the page says so, and Retry goes on", async ({
  page,
  context,
}) => {
  const FAULTS = [
    ["runner.worker", { status: 404 }, "Part of the site could not be loaded"],
    ["pyodide.asm.wasm", { contentType: "text/html", body: "<p>Sign in" }, "Could not load pyodide/"],
    ["sealed-worker.js", { contentType: "text/javascript", body: "cut (short" }, "its worker could not be"],
  ] as const;
  let fault: (typeof FAULTS)[number] | undefined = FAULTS[0];
  await context.route(/runner\.worker|pyodide\.asm\.wasm|sealed-worker\.js/, (route) =>
    fault && route.request().url().includes(fault[0]) ? route.fulfill(fault[1]) : route.continue(),
  );
  const bench = await Workbench.open(page, "01");
  for (fault of FAULTS) {
    await bench.button(fault === FAULTS[0] ? "Run" : "Retry").click();
    await expect(bench.results.getByRole("alert")).toContainText(fault[2]);
  }
  fault = undefined;
  await bench.button("Retry").click();
  await expect(bench.status).toContainText("0 of 3 passed", { timeout: 120_000 });
});
