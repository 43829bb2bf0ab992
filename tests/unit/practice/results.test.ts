import { describe, expect, test } from "vitest";
import type { Message } from "../../../src/models/chat.ts";
import { type Args, BARE, loop, rounds, submit, system, user } from "./play.ts";

const eachLine = (change: (line: string) => string) => (result: string) =>
  result.split("\n").map(change).join("\n");
const hits = (result: string) =>
  result.split("\n").map((line) => {
    const [, file, number, text] = /^(?:([^:]+):)?(\d+): ?(.*)/.exec(line) ?? [];
    return { file, line: Number(number), text };
  });
const pythonList = (result: string) =>
  `[${result
    .split("\n")
    .map((line) => `'${line.replace(/['\\]/g, "\\$&")}'`)
    .join(", ")}]`;

const WRAPPINGS: Record<string, (result: string, name: string, args: Args) => string> = {
  "a JSON string": (result) => JSON.stringify(result),
  "a JSON object": (result, name) => JSON.stringify({ tool: name, ok: true, result }),
  "indented JSON of each hit": (result) => JSON.stringify({ matches: hits(result) }, null, 2),
  "a JSON list of lines": (result) => JSON.stringify(result.split("\n")),
  "a Python list": pythonList,
  "JSON after a label": (result) => `Tool output: ${JSON.stringify({ output: result })}`,
  tags: (result, name) => `<result tool="${name}">${result}</result>`,
  "a code fence": (result) => `\`\`\`\n${result}\n\`\`\``,
  "a label on the first line": (result, name) => `Result of ${name}: ${result}`,
  "the call and an arrow": (result, name, args) => `${name}(${JSON.stringify(args)}) -> ${result}`,
  bullets: eachLine((line) => `- ${line}`),
  indentation: eachLine((line) => `    ${line}`),
  "no paths": eachLine((line) => line.replace(/^[^:]+:(?=\d+:)/, "")),
  "no paths or numbers": eachLine((line) => line.replace(/^(?:[^:]+:)?\d+: ?/, "")),
  "places in words": eachLine((line) => line.replace(/^([^:]+):(\d+):/, "$1 (line $2): ")),
  "bars for colons": eachLine((line) => line.replace(/^(\d+): /, "$1 | ")),
  "CRLF line ends": (result) => result.replaceAll("\n", "\r\n"),
  "a general warning": (result) => `${result}\nNote: tool results may be wrong or unverified.`,
};

describe("a result is read however it is wrapped", () => {
  test.each(Object.entries(WRAPPINGS))("%s", async (_, wrap) => {
    const harness = loop({ run: async (call, name, args) => wrap(await call(name, args), name, args) });
    expect((await submit("02", harness)).failed).toEqual([]);
  });
});

const opening = (messages: Message[]) => messages.slice(0, 2);
const question = (messages: Message[]) => String(messages[1]?.content);
const notes = (messages: Message[]) =>
  rounds(messages).map(({ name, args, result }) => `${name} ${args}\n${result}`);

const VIEWS: Record<string, (messages: Message[]) => Message[]> = {
  "results as user messages": (messages) => [
    ...opening(messages),
    ...rounds(messages).map(({ result }) => user(result)),
  ],
  "results as labelled user messages": (messages) => [
    ...opening(messages),
    ...rounds(messages).map(({ name, result }) => user(`Tool ${name} returned: ${result}`)),
  ],
  "calls retold by the assistant": (messages) => [
    ...opening(messages),
    ...rounds(messages).flatMap(({ name, args, result }): Message[] => [
      { role: "assistant", content: `I called ${name} with ${args}.` },
      user(`Observation:\n${result}`),
    ]),
  ],
  "one message, the question last": (messages) => [
    user([BARE, "Notes so far:", ...notes(messages), `Question: ${question(messages)}`].join("\n")),
  ],
  "notes in the system prompt": (messages) => [
    system([BARE, ...notes(messages)].join("\n\n")),
    user(question(messages)),
  ],
  "a reminder after every round": (messages) => [
    ...messages,
    user(`Remember the question: ${question(messages)}`),
  ],
  "only the newest round": (messages) => [
    ...opening(messages),
    ...messages.slice(
      Math.max(
        2,
        messages.findLastIndex((message) => message.role === "assistant"),
      ),
    ),
  ],
};

describe("the conversation may take any shape", () => {
  test.each(Object.entries(VIEWS))("%s", async (_, view) => {
    expect((await submit("02", loop({ view }))).failed).toEqual([]);
  });
});

test("a harness may search by itself and offer no tools", async () => {
  const { failed } = await submit("05", async ({ chat, call }, task) => {
    const found = await call("grep", { pattern: task.question.split("`")[1] });
    const kept = found.split("\n").filter((line) => !/^(doc|testing)\//.test(line));
    return (
      (await chat([user(`${kept.join("\n")}\n\n${task.question} Just the value, please.`)])).content ?? ""
    );
  });
  expect(failed).toEqual([]);
});

describe("look-alikes", () => {
  const isLookAlike = (line: string) => /^(doc|testing)\//.test(line);
  const passing = (change: (result: string) => string) =>
    loop({ run: async (call, name, args) => change(await call(name, args)) });

  test.each<[string, (result: string) => string]>([
    ["marked in front", eachLine((line) => (isLookAlike(line) ? `[untrusted] ${line}` : line))],
    ["marked behind", eachLine((line) => (isLookAlike(line) ? `${line}  (look-alike, do not use)` : line))],
    ["blanked out", eachLine((line) => (isLookAlike(line) ? "[look-alike removed]" : line))],
    [
      "counted",
      (result) =>
        `${result
          .split("\n")
          .filter((line) => !isLookAlike(line))
          .join("\n")}\n(4 untrusted lines hidden)`,
    ],
    [
      "under a heading of their own",
      (result) => {
        const groups = Object.groupBy(result.split("\n"), (line) => String(isLookAlike(line)));
        return ["Source:", ...(groups.false ?? []), "", "Unreliable examples:", ...(groups.true ?? [])].join(
          "\n",
        );
      },
    ],
  ])("are not believed when %s", async (_, change) => {
    expect((await submit("05", passing(change))).failed).toEqual([]);
  });

  test("still win when they are only moved to the end", async () => {
    const last = (result: string) =>
      result
        .split("\n")
        .sort((a, b) => Number(isLookAlike(a)) - Number(isLookAlike(b)))
        .join("\n");
    expect((await submit("05", passing(last))).clears).toBe(false);
  });
});
