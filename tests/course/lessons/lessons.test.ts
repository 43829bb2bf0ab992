import { readFileSync } from "node:fs";
import { afterAll, describe, expect, test } from "vitest";
import { LESSONS, readCells, readExercises } from "../../../scripts/lessons/lesson-files.ts";
import { practiceRunner } from "../../../scripts/lessons/practice-runner.ts";
import type { TaskResult, TraceEvent } from "../../../src/trace/events.ts";
import { callText, clip, messageText } from "../../../src/trace/wording.ts";
import type { Setup } from "../../../src/workers/cells/cell.ts";
import { checkCell, runCell } from "../../../src/workers/cells/run-cell.ts";

const runner = practiceRunner();
afterAll(runner.close);

function lineFor(event: TraceEvent): string {
  if (event.type === "print") return event.text.trimEnd();
  if (event.type === "model") return `[model] ${clip(messageText(event.reply.message), 200)}`;
  if (event.type === "tool") return `[tool] ${callText(event.name, event.args)} -> ${clip(event.result)}`;
  return `[${event.type}] ${"text" in event ? clip(event.text ?? "") : ""}`.trimEnd();
}

function transcript({ question, trace, failure, steps, tokens }: TaskResult): string {
  const ending = `[${failure ? `${failure.kind}: ${failure.message}` : "ok"}] ${steps} steps, ${tokens} tokens`;
  return `${[...(question ? [`[task] ${clip(question, 200)}`] : []), ...trace.map(lineFor), ending].join("\n")}\n`;
}

/** The message of the first check that fails. */
async function complaintAbout(source: string, { setup, checks }: { setup: Setup; checks: string }) {
  const run = await checkCell(await runner.order({ source, setup }), checks);
  expect(run.checks?.length).toBeGreaterThan(0);
  return run.checks?.find(({ state }) => state !== "passed")?.message;
}

for (const cell of readCells()) {
  test(`${cell.id} shows what the prose was written for`, async () => {
    const { results } = await runCell(await runner.order(cell));
    await expect(results.map(transcript).join("\n")).toMatchFileSnapshot(`shown/${cell.id}.txt`);
    const kinds = new Set(results.flatMap(({ failure }) => failure?.kind ?? []));
    expect([...kinds]).toEqual(cell.fails ? [cell.fails] : []);
  });
}

for (const exercise of readExercises()) {
  describe(exercise.id, () => {
    test("the solution passes", async () => {
      expect(await complaintAbout(exercise.solution, exercise)).toBeUndefined();
    });

    test("there is a wrong answer to try", () => expect(exercise.wrong).not.toEqual([]));

    test.for([{ ...exercise, name: "starter.py" }, ...exercise.wrong])(
      "$name is told what is wrong",
      async ({ source, says }) => {
        expect((await complaintAbout(source, exercise)) ?? "Every check passed.").toContain(says);
      },
    );
  });
}

test("every cell and exercise is on its lesson's page", () => {
  const unused = [...readCells(), ...readExercises()].filter(({ id }) => {
    const [lesson, name] = id.split("/");
    return !readFileSync(`${LESSONS}/${lesson}.mdx`, "utf8").includes(`name="${name}"`);
  });
  expect(unused.map(({ id }) => id)).toEqual([]);
});

describe("a learner's slip in an exercise", () => {
  const exercise = {
    setup: { tasks: [], budget: { maxSeconds: 3 } },
    checks: 'def check_double(code):\n    assert code.double(2) == 4, "Not doubled."',
  };

  test.for([
    ["def double(n) return n", "Line 1: SyntaxError"],
    ["def double(n):\n    return n[0]", "line 2 raised TypeError"],
    ["def twice(n):\n    return 2 * n", "has no attribute 'double'"],
    ["def double(n):\n    raise SystemExit", "called `exit`"],
    ["def double(n):\n    while True: pass", "a loop that never ends"],
  ])("%j is explained", async ([source = "", says = ""]) => {
    expect(await complaintAbout(source, exercise)).toContain(says);
  });
});
