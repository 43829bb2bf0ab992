import { expect, test } from "vitest";
import { longFiles } from "../../../scripts/practice-repo/long-files.ts";
import { loadRepository } from "../../../src/cli/repository.ts";
import { pack, summarise, unpack } from "../../../src/repo/packed.ts";
import { questionsAbout } from "../../../src/repo/questions.ts";
import { repoTools } from "../../../src/repo/tools.ts";

const practice = await loadRepository();
const tools = repoTools(practice.files);

test("it is large enough, has pytest's layout, and says what it is", () => {
  const { id, files, characters, facts, uniqueFacts } = summarise(practice);
  expect(id).toBe("practice");
  expect(files).toBeGreaterThanOrEqual(80);
  expect(characters).toBeGreaterThanOrEqual(400_000);
  expect(facts).toBeGreaterThanOrEqual(200);
  expect(uniqueFacts).toBeGreaterThanOrEqual(100);
  for (const path of "pyproject.toml tox.ini .readthedocs.yaml .github/workflows src/_pytest testing doc/en changelog".split(
    " ",
  ))
    expect(tools.call("grep", { pattern: ".", path }).text).not.toMatch(/^ERROR/);
  expect(practice.files.get("README.rst")).toContain("an original miniature");
});

test("no one guess answers more than 3% of the questions", () => {
  const counts = Object.values(Object.groupBy(practice.facts, ({ value }) => value)).map(
    (same) => same.length,
  );
  expect(Math.max(...counts) / practice.facts.length).toBeLessThan(0.03);
});

test("a search for a fact's name in its file shows its value", () => {
  for (const { name, path, line, value } of practice.facts) {
    const hits = tools.call("grep", { pattern: name, path }).text.split("\n");
    expect(hits.find((hit) => hit.startsWith(`${path}:${line}:`))).toContain(value);
  }
});

test("no question belongs to two facts", () => {
  const questions = practice.facts.flatMap((fact) => [
    ...new Set([true, false].flatMap((nameFile) => questionsAbout(fact, { nameFile }))),
  ]);
  expect(new Set(questions).size).toBe(questions.length);
});

test("its long files are what their generator writes", () => {
  for (const [path, text] of longFiles()) expect(practice.files.get(path) === text, path).toBe(true);
});

test("the page gets the same repository through JSON", () => {
  expect(unpack(JSON.parse(JSON.stringify(pack(practice))))).toEqual(practice);
});
