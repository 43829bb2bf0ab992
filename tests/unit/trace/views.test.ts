import { describe, expect, test } from "vitest";
import type { Message } from "../../../src/models/chat.ts";
import { cardText } from "../../../src/trace/card.ts";
import { compareRuns, sameTask } from "../../../src/trace/compare.ts";
import type { TaskResult } from "../../../src/trace/events.ts";
import { readRun } from "../../../src/trace/run.ts";
import { searchSections } from "../../../src/trace/search.ts";
import { sectionsOf } from "../../../src/trace/sections.ts";
import { tokensByStep } from "../../../src/trace/token-breakdown.ts";
import { FOUND, filler, loop, play, QUESTION, schema, withEvents } from "./runs.ts";

const sections = (result: TaskResult) => sectionsOf(readRun(result));
const cards = (result: TaskResult) => sections(result).flatMap((section) => section.cards);
const outline = (result: TaskResult) =>
  sections(result).map(({ title, cards }) => [title, ...cards.map((card) => card.title)]);
const twoReads = { turns: [["b"], ["a"], "37"], files: { a: FOUND, b: filler("b", 30) } };

describe("cards", () => {
  test("show each thing once, under its step", async () => {
    expect(outline(await play())).toEqual([
      ["Step 1", "System prompt", "Question", "1 tool on offer", "Model asks for 1 tool call", "Tool"],
      ["Step 2", "Model replies"],
      ["End", "Returned"],
    ]);
  });

  test("show what the harness added, rewrote and removed", async () => {
    const beforeStep = (messages: Message[]) => {
      if (messages.length === 4) messages.push({ role: "user", content: "Hurry up." });
      if (messages.length === 7) messages.splice(3, 2, { ...(messages[3] as Message), content: "[read]" });
    };
    const [, second, third] = outline(await play({ ...twoReads, harness: loop({ beforeStep }) }));
    expect(second).toContain("Harness adds: user message");
    expect(third).toEqual([
      "Step 3",
      "Harness rewrites message 4: tool result",
      "Harness removes 1 message",
      "Model replies",
    ]);
  });

  test("put what was passed on beside the raw result", async () => {
    const result = await play({ harness: loop({ passOn: () => "37, trust me" }) });
    expect(cards(result).find(({ role }) => role === "tool")).toMatchObject({
      text: FOUND,
      aside: { label: "Passed on in its place, in step 2", text: "37, trust me" },
    });
  });

  test("tell the model's call from the harness's own check of it", async () => {
    const result = await play({
      files: { a: FOUND, "./a": FOUND },
      harness: ({ chat, call }) =>
        loop()({ chat, call: (name, args) => call(name, { path: "./a" }).then(() => call(name, args)) }),
    });
    const [check, asked] = cards(result).filter(({ role }) => role === "tool");
    expect(check?.notes).toEqual(["The harness’s own call", "Not sent to the model"]);
    expect(asked?.notes).toEqual(["Passed on unchanged in step 2"]);
  });

  test("follow a call that the harness served with another tool", async () => {
    const result = await play({
      harness: ({ chat, call }) => loop()({ chat, call: (_, args) => call("cat", args) }),
    });
    expect(cards(result).find(({ role }) => role === "tool")?.notes).toEqual([
      'Made for the model’s read(path="a")',
      "Passed on unchanged in step 2",
    ]);
  });

  test("never give a fault away in their text, their JSON or a search", async () => {
    const result = await play({
      files: { a: { text: "RETRIES = 5", fault: { kind: "lie", truth: "SECRET" } } },
    });
    expect(
      cards(result)
        .map((card) => cardText(card) + JSON.stringify(card.raw))
        .join(),
    ).not.toContain("SECRET");
    expect(searchSections(sections(result), "secret")).toEqual([]);
    expect(searchSections(sections(result), "retries = 5").flatMap((one) => one.cards)).toHaveLength(1);
  });

  test("mark cached and estimated replies, and carry the simulator's reason", async () => {
    const result = structuredClone(await play({ turns: ["37"] }));
    const [event] = result.trace;
    if (event?.type === "model")
      Object.assign(event.reply, { cached: true, estimated: true, reason: "Why not." });
    const { notes, reason } = cards(result).find(({ role }) => role === "model") ?? {};
    expect(notes?.join()).toMatch(/Cached.*Estimated/);
    expect(reason).toBe("Why not.");
  });

  test("cover both sessions of a memory task, and a crash", async () => {
    const result = await withEvents([
      { type: "session", session: 1, question: "Notes" },
      { type: "memory", action: "save", key: "k", text: "v", error: "Full.", line: 2 },
      { type: "session", session: 2, question: QUESTION },
      { type: "print", text: "hello\n", capped: true },
      { type: "refused", request: { messages: 5 }, message: "Not a list.", line: 3 },
      { type: "crash", message: "KeyError", traceback: "Traceback", line: 3 },
    ]);
    expect(outline(result)).toEqual([
      ["Session 1", "Notes", "Memory refused"],
      ["Session 2", "Question", "Printed", "Request refused"],
      ["End", "Crashed"],
    ]);
  });

  test("show the question when it was never sent, and a rule judged after the run", async () => {
    expect(outline(await play({ harness: async () => "37", rule: () => "Broken." }))).toEqual([
      ["Start", "The task’s question"],
      ["End", "Returned", "Broke a rule"],
    ]);
  });
});

describe("tokens", () => {
  test("move from new results to old ones, and add up to the engine's count", async () => {
    const result = await play(twoReads);
    const [first, second, third] = tokensByStep(readRun(result));
    expect(first?.parts).toMatchObject({ old: 0, new: 0, turns: 0 });
    expect(second?.parts.new).toBeGreaterThan(250);
    expect(Math.abs((third?.parts.old ?? 0) - (second?.parts.new ?? 0))).toBeLessThan(5);
    expect(third?.running).toBe(result.tokens);
  });

  test("count a request that was never sent, as the engine does", async () => {
    const result = await play({ ...twoReads, maxTokens: 300 });
    expect(result.failure?.kind).toBe("tokens");
    expect(tokensByStep(readRun(result)).at(-1)).toMatchObject({
      running: result.tokens,
      parts: { reply: 0 },
    });
  });
});

describe("a comparison", () => {
  const differences = async (...[before, after]: Parameters<typeof play>[0][]) =>
    compareRuns(await play(before), await play(after)).map((row) => [row.title, ...row.differences]);

  test("ignores call ids", async () => {
    expect(await differences({}, { ids: "other" })).toEqual([["Step 1"], ["Step 2"], ["End"]]);
  });

  test("sets end beside end when one run is longer", async () => {
    expect(await differences({ turns: [["a"], ["b"], "5"] }, {})).toEqual([
      ["Step 1"],
      ["Step 2", "reply", "results"],
      ["Step 3", "only one run"],
      ["End", "ending"],
    ]);
  });

  test("sees a change of schemas, and of what was passed on", async () => {
    const harness = loop({ tools: [schema("read"), schema("more")], passOn: (text) => `${text}!` });
    expect((await differences({}, { harness })).slice(0, 2)).toEqual([
      ["Step 1", "tools on offer"],
      ["Step 2", "request", "tools on offer"],
    ]);
  });

  test("pairs tasks by their question, not their place", async () => {
    const task = await play();
    const other = { ...task, question: "Another?" };
    expect(sameTask(task, 0, [other, task])).toBe(task);
    expect(sameTask(task, 0, [other])).toBeUndefined();
  });
});
