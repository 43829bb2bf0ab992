import { expect, test } from "vitest";
import type { HarnessCalls } from "../../../src/engine/play-task.ts";
import type { Message } from "../../../src/models/chat.ts";
import { diagnose } from "../../../src/trace/diagnose.ts";
import type { TaskResult } from "../../../src/trace/events.ts";
import { readRun } from "../../../src/trace/run.ts";
import { sectionsOf } from "../../../src/trace/sections.ts";
import { FOUND, filler, type Harness, loop, opening, play, schema } from "./runs.ts";

const lanes = (result: TaskResult) =>
  readRun(result).conversations.map(({ name, steps }) => [name, ...steps.map(({ number }) => number)]);

const files = { a: FOUND, b: filler("b", 9), c: filler("c", 9) };

const summarising: Harness = ({ chat, call }) =>
  loop()({
    chat,
    call: async (name, args) =>
      (await chat([{ role: "user", content: `Summarise this in one line.\n${await call(name, args)}` }]))
        .content ?? "",
  });

async function subAgent({ chat, call }: HarnessCalls, job: unknown): Promise<string> {
  const messages: Message[] = [
    { role: "system", content: "You read one file for a colleague." },
    { role: "user", content: JSON.stringify(job) },
  ];
  const reply = await chat(messages, [schema("read")]);
  const result: Message = {
    role: "tool",
    tool_call_id: reply.tool_calls?.[0]?.id,
    content: await call("read", job),
  };
  return (await chat([...messages, reply, result], [schema("read")])).content ?? "";
}

test("a loop is one conversation, whatever it drops or rewrites", async () => {
  let step = 0;
  const beforeStep = (messages: Message[]) => {
    messages[0] = { role: "system", content: `${++step} steps so far.` };
    if (messages.length > 4) messages.splice(2, 2);
  };
  const result = await play({ turns: [["b"], ["c"], ["a"], "37"], files, harness: loop({ beforeStep }) });
  expect(lanes(result)).toEqual([["Main", 1, 2, 3, 4]]);
});

test("one-off calls with the same order share a lane, and the main conversation goes on past them", async () => {
  const result = await play({
    turns: [["b"], "Nothing.", ["a"], "It is 37", "37"],
    files,
    harness: summarising,
  });
  expect(lanes(result)).toEqual([
    ["Main", 1, 3, 5],
    ["Summariser", 2, 4],
  ]);
  expect(readRun(result).steps.map(({ base }) => base?.number)).toEqual([
    undefined,
    undefined,
    1,
    undefined,
    3,
  ]);
  const [first, second] = sectionsOf(readRun(result));
  expect(first?.cards.at(-1)?.notes).toEqual([
    "Passed on whole in step 2 (Summariser), inside a longer user message",
  ]);
  expect(second?.cards[0]?.title).toBe("Harness adds: user message");
});

test("each sub-agent has a lane, and its own calls", async () => {
  const harness: Harness = (calls) => loop()({ chat: calls.chat, call: (_, args) => subAgent(calls, args) });
  const result = await play({
    turns: [["b", "a"], ["b"], "Nothing.", ["a"], "It is 37", "37"],
    files,
    harness,
  });
  expect(lanes(result)).toEqual([
    ["Main", 1, 6],
    ["Sub-agent 1", 2, 3],
    ["Sub-agent 2", 4, 5],
  ]);
  expect(readRun(result).deliveries.map(({ asker, passed }) => [asker?.number, passed?.step.number])).toEqual(
    [
      [2, 3],
      [4, 5],
    ],
  );
  expect(diagnose(result)).toEqual([]);
});

test("agents that take turns are told apart, and none is called the main one", async () => {
  const harness: Harness = async (calls) =>
    (await Promise.all([subAgent(calls, { path: "b" }), subAgent(calls, { path: "a" })]))[1];
  const found = lanes(await play({ turns: [["b"], ["a"], "Nothing.", "37"], files, harness }));
  expect(found.map((lane) => [lane[0], lane.length - 1])).toEqual([
    ["Agent 1", 2],
    ["Agent 2", 2],
  ]);
});

test("a call that follows a side conversation stands in the lane that asked for it", async () => {
  const harness: Harness = async ({ chat, call }) => {
    await chat(opening(), [schema("read")]);
    await chat([{ role: "user", content: "Is that call safe?" }]);
    return call("read", { path: "a" });
  };
  const sections = sectionsOf(readRun(await play({ turns: [["a"], "Yes"], harness })));
  expect(sections.map(({ title, conversation }) => [title, conversation?.name])).toEqual([
    ["Step 1", "Main"],
    ["Step 2", "Helper"],
    ["Step 1, continued", "Main"],
    ["End", undefined],
  ]);
});

test("a summary that loses the value is blamed, and not the request that carried it there", async () => {
  const result = await play({ turns: [["a"], "It sets a number.", "unknown"], files, harness: summarising });
  expect(diagnose(result)).toMatchObject([
    { kind: "evidence_cut", message: expect.stringContaining("step 2 (Summariser) read it") },
  ]);
});
