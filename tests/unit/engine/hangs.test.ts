import { expect, test } from "vitest";
import type { Interpreter, Interpreters } from "../../../src/engine/interpreter.ts";
import { runTasks } from "../../../src/engine/run-tasks.ts";
import { echo, task } from "./scripted-run.ts";

/** What a minute leaves, once Python has started again after each hang. */
const MOST_SECONDS = 50;

test("twenty tasks that hang are given up within a minute, whatever their budget", async () => {
  let waited = 0;
  const stuck: Interpreter = {
    alive: true,
    async run(_job, host) {
      waited += host.secondsLeft();
      return { type: "hung" };
    },
    async load() {},
    close() {},
  };
  const interpreters: Interpreters = { take: async () => stuck, holding: () => interpreters };
  const budget = { maxSteps: 3, maxTokens: 1000, maxSeconds: 90 };
  const tasks = Array.from({ length: 20 }, () => task("a", { budget }));
  // Real Python gives one task a turn at a time, so hangs come one after another.
  const results = await runTasks({ tasks, source: "", model: echo, interpreters, tasksAtOnce: 1 });
  expect(results.map(({ failure }) => failure?.kind)).toEqual(tasks.map(() => "time"));
  expect(waited).toBeLessThan(MOST_SECONDS);
});
