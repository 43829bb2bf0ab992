/** Follows the lesson's steps to the letter, then runs the result against a stand-in for DolphinBench. */
import { globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { loadPyodide } from "pyodide";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { EXAMPLES } from "../../../src/bench/examples.ts";
import { adapterSource } from "../../../src/cli/bench/project.ts";
import { checkConversation, checkSettings } from "../../unit/bench/independent/conversation.ts";
import type { Json } from "../../unit/bench/independent/grader.ts";

const STAND_IN = "tests/course/bench/elsewhere";
const steps = readFileSync("src/content/docs/benchmarks.mdx", "utf8").split("## Taking your adapter")[1];
const block = (language: string) =>
  new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "s").exec(steps ?? "")?.[1] ?? "";

const python = await loadPyodide();
for (const name of globSync("**/*.py", { cwd: STAND_IN })) {
  python.FS.mkdirTree(dirname(`/home/pyodide/${name}`));
  python.FS.writeFile(`/home/pyodide/${name}`, readFileSync(join(STAND_IN, name), "utf8"));
}

test.each([undefined, ...Object.keys(EXAMPLES)])(
  "%s ports with the listed changes alone",
  async (example) => {
    const files = {
      "my_harness.py": adapterSource(example).replace(/(?:^from harness\b.*\n){2}/m, block("python")),
      "port.py": readFileSync("src/content/bench/port.py", "utf8"),
    };
    python.globals.set("files", JSON.stringify(files));
    python.globals.set("config", JSON.stringify(parse(block("yaml"))));
    const { held, costs, requests } = JSON.parse(
      await python.runPythonAsync("import runner; runner.run(files, config)"),
    );

    for (const { settings, row, datedMessage } of held) {
      checkSettings(settings);
      checkConversation(row, datedMessage);
      expect(settings).toEqual({ model: "gpt-6-luna", reasoning_effort: "none", tools: requests[0].tools });
    }
    const { messages, app_calls } = held.at(-1).row;
    expect(app_calls.slice(0, 2)).toEqual([
      { tool: "send_email", args: {}, result: expect.stringContaining("is required") },
      { tool: "send_email", args: { to: "kim@bakery.example" }, result: { ok: true } },
    ]);
    expect(messages[0].content.match(/job of \w+/)?.[0]).toBe(
      example === "no-memory" ? undefined : "job of alex",
    );
    expect(messages[0].content).not.toContain("morgan");

    // The last round forbids the tools, and does not take them away.
    expect(requests.slice(-4).map(({ tools, tool_choice }: Json) => [tools.length, tool_choice])).toEqual([
      [1, undefined],
      [1, undefined],
      [1, undefined],
      [1, "none"],
    ]);
    // 1,000 tokens in and 100 out, at the lesson's prices.
    expect(costs).toEqual([expect.closeTo(4 * 0.00015, 9), expect.closeTo(8 * 0.00015, 9)]);
  },
);

test("only the starter says that it remembers badly", () => {
  const admits = [undefined, ...Object.keys(EXAMPLES)].filter((name) =>
    /remembers badly/.test(adapterSource(name)),
  );
  expect(admits).toEqual([undefined]);
});
