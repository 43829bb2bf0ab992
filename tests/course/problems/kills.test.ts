import { expect, test } from "vitest";
import { reusedInterpreter } from "../../../scripts/reused-interpreter.ts";
import { seeded } from "../../../src/basics/seeded.ts";
import { problemFile } from "../../../src/cli/problem-files.ts";
import { readSource } from "../../../src/cli/source-file.ts";
import type { Interpreters } from "../../../src/engine/interpreter.ts";
import { runTasks } from "../../../src/engine/run-tasks.ts";
import { practiceModel } from "../../../src/models/practice/index.ts";
import problem from "../../../src/problems/definitions/16.ts";
import { drawCase } from "../../../src/problems/support/cases.ts";
import { restarts } from "../../../src/problems/support/restarts.ts";
import { supportTask } from "../../../src/problems/support/support-task.ts";
import type { TaskResult } from "../../../src/trace/events.ts";
import { nodeInterpreters } from "../../../src/workers/node/interpreters.ts";
import type { Kill } from "../../../src/worlds/kills.ts";

const main = await readSource(problemFile("16", "solutions/main.py"));
const prying = await readSource("tests/course/problems/harnesses/outlives-a-kill.py");
const one = drawCase(seeded("kills"), "equalRefunds");
const [jspi, replay] = [nodeInterpreters(), nodeInterpreters({ jspi: false })];

function run(source: string, interpreters: Interpreters, plans: Kill[][]): Promise<TaskResult[]> {
  const tasks = plans.map((kills) => supportTask(one, problem.budget, restarts(one, kills)));
  return runTasks({ tasks, source, model: practiceModel, interpreters });
}

const eventsOf = ({ trace }: TaskResult, ...types: string[]) =>
  trace.filter(({ type }) => types.includes(type));

test("the main solution passes with a kill before or after each of its calls, alike with JSPI and by replay", async () => {
  const [suspending, replaying] = [reusedInterpreter(jspi), reusedInterpreter(replay)];
  const [whole] = (await run(main, suspending, [[]])) as [TaskResult];
  // Each step is preceded by a call to `tools.schemas`, which leaves no event.
  const calls = eventsOf(whole, "tool", "memory", "model").length;
  const plans = Array.from({ length: calls + 1 }, (_, at): Kill[][] => [
    [{ nth: at + 1, when: "before" }],
    [{ nth: at + 1, when: "after" }],
  ]).flat();
  const results = await run(main, suspending, plans);
  const replayed = await run(main, replaying, plans);
  suspending.close();
  replaying.close();

  expect(results.map((result) => eventsOf(result, "kill").length)).toEqual([
    ...Array(2 * calls).fill(1),
    0,
    0,
  ]);
  expect(results.flatMap(({ failure }) => failure ?? [])).toEqual([]);
  expect(replayed.map(({ trace }) => trace)).toEqual(results.map(({ trace }) => trace));
});

test.each([
  ["with JSPI", jspi],
  ["by replay", replay],
])("%s, a kill cannot be caught, and only memory outlives it", async (_, interpreters) => {
  const [result] = (await run(prying, interpreters, [[{ tool: "get_ticket", nth: 1, when: "after" }]])) as [
    TaskResult,
  ];
  expect(result.answer).toBe("session 2, memory ['before'], module False, file False");
  expect(eventsOf(result, "print")).toEqual([]);
});
