/** Problem 01's solution in real Python, through the SDK, on providers at fault. */

import { afterAll, expect, test } from "vitest";
import { reusedInterpreter } from "../../scripts/reused-interpreter.ts";
import { problemFile } from "../../src/cli/problem-files.ts";
import { loadRepository } from "../../src/cli/repository.ts";
import { readSource } from "../../src/cli/source-file.ts";
import { DEFAULT_SEED, type Problem } from "../../src/engine/task.ts";
import type { Model } from "../../src/models/chat.ts";
import { attemptNotes } from "../../src/models/real/choice.ts";
import { loadProblem } from "../../src/problems/load.ts";
import { scoreProblem } from "../../src/problems/score-problem.ts";
import { diagnose } from "../../src/trace/diagnose.ts";
import { nodeInterpreters } from "../../src/workers/node/interpreters.ts";
import { provider } from "../unit/providers/fixture.ts";

const { server, open } = await provider();
const interpreters = reusedInterpreter(nodeInterpreters());
afterAll(() => interpreters.close());
const setting = {
  problem: await loadProblem("01"),
  source: await readSource(problemFile("01", "solutions/main.py")),
  repository: await loadRepository(),
  seed: DEFAULT_SEED,
  interpreters,
};
const run = (model: Model, more: { hidden?: boolean; problem?: Problem; source?: string } = {}) =>
  scoreProblem({ ...setting, hidden: false, model, ...more });
const BLANK = { status: 200, body: { choices: [{ message: { content: "" }, finish_reason: "stop" }] } };

test("a server that answers in turn, for longer than a task's seconds, scores as a quick one", async () => {
  const maxSeconds = 5;
  const problem: Problem = {
    ...setting.problem,
    drawTasks: async (draw) =>
      (await setting.problem.drawTasks(draw)).map((task) => ({
        ...task,
        budget: { ...task.budget, maxSeconds },
      })),
  };
  let turn: Promise<undefined> = Promise.resolve(undefined);
  server.reset({
    intercept(count) {
      turn = turn.then(
        () => new Promise((resolve) => setTimeout(resolve, count === 1 ? maxSeconds * 1000 + 100 : 0)),
      );
      return turn;
    },
  });
  const model = open();
  let slowest = 0;
  const watched: Model = {
    name: model.name,
    async chat(...step) {
      const reply = await model.chat(...step);
      slowest = Math.max(slowest, reply.seconds);
      return reply;
    },
  };
  const score = await run(watched, { problem, hidden: true });
  expect(slowest).toBeGreaterThan(maxSeconds);
  expect(score).toMatchObject({ passed: 20, failures: {} });
  const asked = server.chats.length;
  expect(await run(model, { problem, hidden: true })).toEqual(score);
  expect(server.chats).toHaveLength(asked);
});

test("empty replies give no score if every task ends on one, and are named if some do", async () => {
  server.reset({ intercept: (_count, { messages }) => messages.at(-1).role === "tool" && BLANK });
  await expect(run(open())).rejects.toThrow("Every task ended on an empty reply");

  server.reset({
    intercept: (_count, { messages }) =>
      messages[1].content === server.chats[0]?.body.messages[1].content && BLANK,
  });
  const model = open();
  const { passed, tasks = [] } = await run(model);
  expect(passed).toBe(2);
  expect(attemptNotes(model.statuses.at(-1))).toContainEqual(expect.stringMatching(/^1 reply was empty/));
  expect(tasks.flatMap((task) => diagnose(task)).map(({ kind }) => kind)).toEqual(["blank_reply"]);
});

test("a call that arrives as text is diagnosed, with the server's setting", async () => {
  server.reset({ quirks: ["callsAsText"] });
  const { tasks = [] } = await run(open());
  const first = { kind: "call_as_text", message: expect.stringMatching(/`grep` as text.*--jinja/) };
  expect(tasks.map((task) => diagnose(task)[0])).toMatchObject([first, first, first]);
});

test("options go from Python to the server, and the reason and cached tokens come back", async () => {
  const usage = { prompt_tokens: 20, completion_tokens: 5, prompt_tokens_details: { cached_tokens: 16 } };
  const body = { choices: [{ message: { content: "Cut" }, finish_reason: "length" }], usage };
  server.reset({ intercept: () => ({ status: 200, body }) });
  const source = `from harness import llm
def run(task):
    resp = llm.chat([{"role": "user", "content": task.question}], max_tokens=5, stop="END", temperature=0.5)
    return f"{resp.finish_reason} {resp.usage.cached_tokens}"`;
  expect((await run(open(), { source })).tasks?.[0]?.answer).toBe("length 16");
  expect(server.chats[0]?.body).toMatchObject({ max_tokens: 5, stop: ["END"], temperature: 0.5 });
});
