import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { runTasks } from "../../../src/engine/run-tasks.ts";
import { nodeInterpreters } from "../../../src/workers/node/interpreters.ts";
import { echo, runCases, task } from "./scripted-run.ts";

const source = readFileSync(new URL("python/clock.py", import.meta.url), "utf8");
const WAYS = ["sleep", "poll", "watch", "asyncio", "event"];

describe.each([true, false])("with JSPI %s", (jspi) => {
  const interpreters = nodeInterpreters({ jspi });

  test("every way to wait moves one simulated clock, and is charged and recorded", async () => {
    const tasks = [...WAYS, "for ever"].map((way) => ({ ...task(way), clock: { secondsPerStep: 2 } }));
    const results = await runTasks({ tasks, source, model: echo, interpreters });
    expect(results.pop()?.failure).toEqual({
      kind: "time",
      message: expect.stringMatching(/^Sleeping brought/),
    });
    for (const { question, answer, trace, seconds } of results) {
      expect(answer, question).toBe("7 7 7 7");
      // A replay that read other times would print a warning.
      expect(trace).toMatchObject([
        { type: "wait", seconds: expect.closeTo(5, 1) },
        { type: "model" },
        { type: "answer" },
      ]);
      expect(seconds).toBeGreaterThan(4.9);
    }
  });

  test("on the real clock a long sleep is no hang, and one past the budget ends at once", async () => {
    const { long, endless } = await runCases(
      interpreters,
      {
        long: "start = time.time(); time.sleep(4); assert time.time() - start > 3.9",
        endless: "time.sleep(999)",
      },
      { maxTurnSeconds: 3, maxHangs: 1 },
    );
    expect([long.failure, long.trace[0]]).toMatchObject([null, { type: "wait", seconds: 4 }]);
    expect(endless.failure?.message).toMatch(
      /^Sleeping brought the task to 999\.\d seconds; the budget is 60/,
    );
  });
});
