import { expect, test } from "vitest";
import { problemIds } from "../../../src/cli/problem-files.ts";
import { loadRepository } from "../../../src/cli/repository.ts";
import type { Task } from "../../../src/engine/task.ts";
import { loadProblem } from "../../../src/problems/load.ts";
import type { Lookup } from "../../../src/problems/lookup.ts";
import { asLookup } from "./as-lookup.ts";

const repository = await loadRepository();
const draw = async (id: string, seed: number, hidden: boolean) =>
  Promise.all((await (await loadProblem(id)).drawTasks({ repository, seed, hidden })).map(asLookup));
const shown = (tasks: Lookup[]) => tasks.map(({ question, expected }) => [question, expected]);

/** What a question is about, whatever its wording. */
function subjectOf({ prompt, expected }: Task, id: string): string {
  const tokens = prompt.split("`").filter((_, index) => index % 2 === 1);
  const names = tokens.filter((token) => !token.startsWith("records/") && !token.endsWith("()"));
  // Two files may give one name different values. Those are different facts.
  return [...names.sort(), ["03", "05", "07", "08"].includes(id) ? "" : expected].join(" ");
}

const problems = await Promise.all(problemIds().map(loadProblem));
const onRepository = problems.filter(({ usesRepository }) => usesRepository);

test.each(problems)("$id draws the same tasks for a seed, and others for the next", async (problem) => {
  const drawn = async (seed: number, hidden: boolean) =>
    (await problem.drawTasks({ repository, seed, hidden })).map(({ prompt, expected }) => [prompt, expected]);
  const tasks = await drawn(1, true);
  expect(tasks).toHaveLength(problem.hiddenCount);
  expect(await drawn(1, false)).toHaveLength(problem.visibleCount);
  expect(await drawn(1, true)).toEqual(tasks);
  expect(await drawn(2, true)).not.toEqual(tasks);
});

// An evaluator's answer is a verdict on a run, and 21 deals new values for each draw: neither can be learnt.
test.each(onRepository.filter(({ id, isEvaluator }) => !isEvaluator && id !== "21"))(
  "$id never shows a fact that any hidden draw asks about",
  async (problem) => {
    const subjects = async (hidden: boolean) =>
      (await Promise.all([1, 2, 3, 4, 5, 6].map((seed) => problem.drawTasks({ repository, seed, hidden }))))
        .flat()
        .map((task) => subjectOf(task, problem.id));
    const hidden = new Set(await subjects(true));
    expect((await subjects(false)).filter((subject) => hidden.has(subject))).toEqual([]);
  },
);

const INVENT_THEIR_FACTS = ["03", "21", "24"];

test.each(onRepository.filter(({ id }) => !INVENT_THEIR_FACTS.includes(id)))(
  "$id says so when a repository has too few facts",
  async (problem) => {
    const small = { ...repository, name: "tiny", facts: repository.facts.slice(0, 4) };
    await expect(async () => problem.drawTasks({ repository: small, seed: 1, hidden: true })).rejects.toThrow(
      /^tiny has too few facts for this problem\. It needs \d+/,
    );
  },
);

test("07 asks the questions of 05", async () => {
  expect(shown(await draw("07", 1, true))).toEqual(shown(await draw("05", 1, true)));
});

test("in 03, a search for the key stops short of the section", async () => {
  for (const { question, toolbox } of await draw("03", 1, true)) {
    const lastLine = async (pattern?: string) =>
      Number(
        [...(await toolbox.call("grep", { pattern, path: "deploy" })).text.matchAll(/:(\d+):/g)].at(-1)?.[1],
      );
    expect(await lastLine(/`(\w+)`/.exec(question)?.[1])).toBeLessThan(
      await lastLine(/\[(.+)\]/.exec(question)?.[1]),
    );
  }
});

test("in 04, there is no search and no listing", async () => {
  const [task] = await draw("04", 1, false);
  for (const name of ["grep", "list_dir"])
    expect((await task?.toolbox.call(name, {}))?.text).toMatch(/^ERROR: no such tool/);
});

test("in 08, every tool works, and a bad call names its mistake", async () => {
  const { toolbox } = (await draw("08", 1, false))[0] as Lookup;
  const text = async (name: string, args: unknown) => (await toolbox.call(name, args)).text;
  const samples: Record<string, string> = {
    what: "tox",
    q: "envlist|pytest",
    expr: "pytest",
    span: "2-3",
    cmd: "ls",
  };
  expect(toolbox.schemas).toHaveLength(12);
  for (const { function: tool } of toolbox.schemas) {
    const args = Object.fromEntries(
      ((tool.parameters?.required ?? []) as string[]).map((name) => [name, samples[name] ?? "tox.ini"]),
    );
    expect((await text(tool.name, args)).startsWith("ERROR:"), tool.name).toBe(tool.name === "exec");
  }
  expect(await text("cut", { f: "tox.ini", span: "2:3" })).toBe('ERROR: "span" must look like 10-40.');
  expect(await text("scan", { pattern: "x" })).toBe(
    'ERROR: unknown argument "pattern". scan takes: expr, within.',
  );
  expect(await text("who", {})).toBe('ERROR: "p" is missing. who takes: p.');
  expect(await text("who", { p: "../x" })).toMatch(/^ERROR: /);
  expect(await text("grep", {})).toMatch(/^ERROR: no such tool/);
});
