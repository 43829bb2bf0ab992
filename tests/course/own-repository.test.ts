import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { problemFile, problemIds } from "../../src/cli/problem-files.ts";
import { jsonReport } from "../../src/cli/report.ts";
import { loadRepository } from "../../src/cli/repository.ts";
import { ALWAYS_KEPT } from "../../src/engine/kept-text.ts";
import { practiceModel } from "../../src/models/practice/index.ts";
import { loadProblem } from "../../src/problems/load.ts";
import { scoreProblem } from "../../src/problems/score-problem.ts";
import { shortfallsOf } from "../../src/problems/shortfalls.ts";
import { isSpare, type Repository } from "../../src/repo/repository.ts";
import { nodeInterpreters } from "../../src/workers/node/interpreters.ts";

const scratch = mkdtempSync(join(tmpdir(), "own-repository-"));
afterAll(() => rmSync(scratch, { recursive: true }));
const interpreters = nodeInterpreters();

function project(name: string, tree: Record<string, string>): Promise<Repository> {
  for (const [path, text] of Object.entries(tree)) {
    mkdirSync(dirname(join(scratch, name, path)), { recursive: true });
    writeFileSync(join(scratch, name, path), text);
  }
  return loadRepository(join(scratch, name));
}

const solution = (id: string) => readFileSync(problemFile(id, "solutions/main.py"), "utf8");
const lines = (count: number, line: (word: string, value: number) => string, from = 0) =>
  Array.from({ length: count }, (_, at) => from + at)
    .map((at) => `${line(`${"abcdefgh"[at % 8]}${"pqrstuvw"[at >> 3]}x`, 7000 + 13 * at)}\n`)
    .join("");
const constants = (count: number, from = 0) =>
  lines(count, (word, value) => `LIMIT_${word} = ${value}`, from);

async function score(id: string, repository: Repository, source = solution(id), hidden = true) {
  const problem = await loadProblem(id);
  return scoreProblem({ problem, repository, source, hidden, seed: 1, model: practiceModel, interpreters });
}

test("the plain loop passes whatever the files are called", async () => {
  const paths = ["cache (copy).py", "nodes_配置.py", "café.py", "my app/it's [1]+2,x.py", "данные/ключ.py"];
  const tree = Object.fromEntries(paths.map((path, at) => [path, constants(5, 5 * at)]));
  expect(await score("01", await project("names", tree))).toMatchObject({ passed: 20, total: 20 });
});

test("a project with no constants runs 01 to 04 on its arguments, entries, members and JSON", async () => {
  const repository = await project("ordinary", {
    "calls.py": lines(7, (word, value) => `connect(host, wait_${word}=${value}, quiet=True)`),
    "table.py": `SIZES = {\n${lines(7, (word, value) => `    "size_${word}": ${value},`)}}\n`,
    "codes.py": `class Code(IntEnum):\n${lines(7, (word, value) => `    CODE_${word} = ${value}, "Some words"`)}`,
    "pool.py": `class Pool:\n    def fill(self):\n${lines(4, (word, value) => `        self.depth_${word} = ${value}`)}`,
    "app.json": `{\n${lines(4, (word, value) => `  "theme_${word}": "blue-${value}",`)}  "end": null\n}\n`,
  });
  expect(repository.facts.filter(isSpare)).toHaveLength(29);
  const shortfalls = await shortfallsOf(repository, ["01", "02", "03", "04", "05"]);
  expect(shortfalls).toEqual({
    "01": null,
    "02": null,
    "03": null,
    "04": null,
    "05": expect.stringMatching(/^It needs 33 facts .* has 29\.$/),
  });
  for (const id of ["01", "02"]) expect(await score(id, repository), id).toMatchObject({ passed: 20 });
  await expect(score("05", repository)).rejects.toThrow("ordinary has too few facts for this problem");
});

test("spare facts change no draw that the others can fill", async () => {
  const repository = await project("both", {
    "limits.py": constants(64),
    "calls.py": lines(20, (word, value) => `connect(wait_${word}=${value})`),
  });
  const without = { ...repository, facts: repository.facts.filter((fact) => !isSpare(fact)) };
  expect(repository.facts.length - without.facts.length).toBe(20);
  for (const id of problemIds().filter((id) => id < "06" || id === "07")) {
    const problem = await loadProblem(id);
    const prompts = async (repository: Repository) =>
      (await problem.drawTasks({ repository, seed: 1, hidden: true })).map(({ prompt }) => prompt);
    expect(await prompts(repository)).toEqual(await prompts(without));
  }
});

test("a trace keeps a stated part of a large file that no model was sent", async () => {
  const repository = await project("data", {
    "a.py": constants(25),
    "data.csv": "12,ab,cd\n".repeat(60_000),
  });
  const source = `from harness import llm, tools
def run(task):
    for _ in range(10):
        text = tools.call("read_file", {"path": "data.csv"})
    print(len(text))
    tools.call("grep", {"pattern": text})
    try:
        llm.chat([{"role": "nobody", "content": text}])
    except Exception:
        llm.chat([{"role": "user", "content": text}])
`;
  const result = await score("01", repository, source, false);
  const { trace, failure } = result.tasks[0];
  const printed = trace.find((event) => event.type === "print").text;
  const note = `[The trace keeps only the first 10,000 of these ${Number(printed).toLocaleString("en-US")} characters.`;
  expect(Number(printed)).toBeGreaterThan(900_000);
  expect(failure.kind).toBe("tokens");
  expect(trace.find((event) => event.type === "tool").result).toContain(
    `${note} The harness had them all.]\n1: 12,ab`,
  );
  expect(trace.find((event) => event.type === "unsent").request.messages[0].content).toContain(note);
  expect(trace.find((event) => event.type === "refused").request).toContain("keeps only the first");
  expect(JSON.stringify(jsonReport(result)).length).toBeLessThan(3 * 13 * 1.5 * ALWAYS_KEPT);
});
