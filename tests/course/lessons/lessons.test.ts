import { readFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { LESSONS, readCells, readExercises } from "../../../scripts/lessons/lesson-files.ts";
import { practiceRunner } from "../../../scripts/lessons/practice-runner.ts";
import type { TaskResult, TraceEvent } from "../../../src/trace/events.ts";
import { callText, clip, messageText } from "../../../src/trace/wording.ts";
import { runCell } from "../../../src/workers/cells/run-cell.ts";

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

for (const cell of readCells()) {
  test(`${cell.id} shows what the prose was written for`, async () => {
    const { results } = await runCell(await runner.order(cell));
    await expect(results.map(transcript).join("\n")).toMatchFileSnapshot(`shown/${cell.id}.txt`);
    const kinds = new Set(results.flatMap(({ failure }) => failure?.kind ?? []));
    expect([...kinds]).toEqual(cell.fails ? [cell.fails] : []);
  });
}

test("every cell and exercise is on its lesson's page", () => {
  const unused = [...readCells(), ...readExercises()].filter(({ id }) => {
    const [lesson, name] = id.split("/");
    return !readFileSync(`${LESSONS}/${lesson}.mdx`, "utf8").includes(`name="${name}"`);
  });
  expect(unused.map(({ id }) => id)).toEqual([]);
});
