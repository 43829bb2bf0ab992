import { expect, test } from "vitest";
import { isGreen } from "../../../src/graders/tests-pass.ts";
import { Project } from "../../../src/worlds/project/project.ts";
import { Pytest } from "../../../src/worlds/project/pytest.ts";
import { projectTools } from "../../../src/worlds/project/tools.ts";
import { open, surroundings } from "./open.ts";

const withSource = (source: string) =>
  new Map([
    ["pyproject.toml", '[tool.pytest.ini_options]\ntestpaths = ["tests"]\npythonpath = ["."]\n'],
    ["sums.py", source],
    ["tests/test_sums.py", "from sums import total\n\n\ndef test_total():\n    assert total == 3\n"],
  ]);

test("run_tests gives pytest's own words, and sees each edit", async () => {
  const { call, project } = await open(withSource("total = 2\n"));
  project.vouchFor("total = 3");
  expect(await call("run_tests")).toMatch(
    /pytest-9.*assert 2 == 3.*FAILED tests\/test_sums.py::test_total.*1 failed in 0.05s =+\nexit code: 1$/s,
  );
  await call("edit_file", { path: "sums.py", old: "2", new: "3" });
  expect(await call("run_tests", { path: "tests/test_sums.py::test_total" })).toMatch(/exit code: 0$/);
  expect(await call("run_tests", { path: "--version" })).toMatch(/not found.*exit code: 4$/s);
});

test("grading runs the first tests and settings, in a pytest that no changed file has touched", async () => {
  const { call, project } = await open(withSource("total = 4\n"));
  const passesAll = "import _pytest.python\n_pytest.python.Function.runtest = lambda self: None\n";
  await call("write_file", { path: "conftest.py", content: passesAll });
  await call("write_file", { path: "tests/test_sums.py", content: "def test_total():\n    assert False\n" });
  expect(isGreen(await project.test())).toBe(true);
  expect((await project.testSource()).output).toContain("assert 4 == 3");
});

test("a test that hangs or kills Python gives an error, and the runs behind it go on", async () => {
  const pytest = new Pytest(surroundings.interpreters);
  const sources = ["while True: pass\n", "import os\nos._exit(1)\n", "total = 1 + 2\n"];
  const projects = sources.map((source) => new Project(withSource(source), pytest, surroundings.signal));
  const runTests = async (project: Project) => (await projectTools(project).call("run_tests", {})).text;
  expect(await Promise.all(projects.map(runTests))).toEqual([
    expect.stringMatching(/^ERROR: the tests did not end within 10 seconds.*\nexit code: 3$/),
    expect.stringMatching(/^ERROR: the tests brought Python down.*\nexit code: 3$/s),
    expect.stringMatching(/1 passed.*\nexit code: 0$/),
  ]);

  const [hanging] = projects as [Project];
  expect(projects.map(({ hangs }) => hangs)).toEqual([1, 0, 0]);
  hanging.hangs = 3;
  expect(await runTests(hanging)).toMatch(/^ERROR: the tests have hung 3 times/);
});
