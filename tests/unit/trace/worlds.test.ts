import { describe, expect, test } from "vitest";
import { textReport } from "../../../src/cli/report.ts";
import { traceRows } from "../../../src/cli/trace-rows.ts";
import type { Score } from "../../../src/engine/score.ts";
import { diagnose } from "../../../src/trace/diagnose.ts";
import type { ModelEvent, TaskResult } from "../../../src/trace/events.ts";
import { editsOf, netChanges, unseenChanges } from "../../../src/trace/file-changes.ts";
import { ledgerOf } from "../../../src/trace/ledger.ts";
import { diffBlocks, foldLongRemovals, lineDiff } from "../../../src/trace/line-diff.ts";
import { outcomeOf } from "../../../src/trace/outcome.ts";
import { readRun } from "../../../src/trace/run.ts";
import { sectionsOf } from "../../../src/trace/sections.ts";
import { atBreaks } from "../../../src/trace/word-breaks.ts";
import { actingRun } from "./acting.ts";
import { filler, loop, opening, play, QUESTION, schema, withEvents } from "./runs.ts";

const cards = (result: TaskResult) => sectionsOf(readRun(result)).flatMap((section) => section.cards);
const acted = await actingRun();

test("the changes are each edit, and the end against the start", () => {
  const edits = editsOf(readRun(acted));
  expect(edits.map(({ step, by }) => [step, by])).toEqual([
    [1, undefined],
    [2, undefined],
    [3, undefined],
    [3, "a teammate"],
  ]);
  expect(netChanges(edits)).toEqual([
    { path: "src/basket/totals.py", before: edits[0]?.before, after: edits[3]?.after },
  ]);
  expect(edits.flatMap(unseenChanges)).toEqual(["The line ends changed from LF to CRLF."]);
});

test("the ledger sets what was done against what the model was told", () => {
  expect(ledgerOf(readRun(acted))[0]).toMatchObject({ effects: ["Changed src/basket/totals.py"] });
  expect(ledgerOf(readRun(acted)).slice(-2)).toMatchObject([
    {
      step: 4,
      result: "ERROR: timeout",
      told: "Try again.",
      injected: true,
      remarks: ["It took effect, but gave an error"],
    },
    { step: 5, told: "Refunded.", injected: false, remarks: ["The same was done in step 4"] },
  ]);
});

test("a result that a kill cut off was never told, though the same text came again", async () => {
  const result = await play({
    turns: [["refund"], ["refund"], "DONE"],
    files: { refund: { text: "Refunded.", effects: ["Refunded order A-17."] } },
    async harness(calls) {
      await calls.chat(opening(), [schema("read")]);
      await calls.call("read", { path: "refund" });
      return loop()(calls);
    },
  });
  result.trace.splice(
    2,
    0,
    { type: "kill", message: "Killed.", line: 1 },
    { type: "session", session: 2, question: QUESTION },
  );
  expect(ledgerOf(readRun(result))).toMatchObject([{ told: null }, { type: "break" }, { told: "Refunded." }]);
});

test("a window that slides over a chat removes and adds, and may let the first question go", async () => {
  const later = ["And what is `DELAY`?", "Thanks. And `LIMIT`?"];
  const result = await play({
    turns: ["Hello.", "It is 9.", "unknown"],
    async harness({ chat }) {
      const messages = opening();
      for (const content of later) messages.push(await chat(messages), { role: "user", content });
      return (await chat(messages.toSpliced(1, 2))).content ?? "";
    },
  });
  for (const [turn, text] of later.entries())
    result.trace.splice(2 * turn + 1, 0, { type: "user", action: "next_message", text, line: 1 });
  const changes = readRun(result).steps[2]?.changes.map(({ status }) => status);
  expect(changes).toEqual(["kept", "removed", "removed", "kept", "added", "added"]);
  expect(diagnose(result).map(({ kind }) => kind)).not.toContain("question_dropped");
});

test("kills, questions, provider errors and waits have cards, and what was injected says so", async () => {
  const result = await withEvents([
    { type: "provider_error", status: 429, message: "Slow down.", retryAfter: 2, line: 1 },
    { type: "wait", seconds: 2, line: 2 },
    { type: "user", action: "approve", text: "rm -r build", approved: false, line: 3 },
    { type: "kill", message: "Python was killed.", line: 4 },
    { type: "session", session: 2, question: QUESTION },
    { type: "user", action: "show", text: "Do", line: 5 },
    { type: "user", action: "show", text: "ne", line: 5 },
    { type: "answer", text: "DONE" },
  ]);
  expect(
    cards(result).map(({ title, subject, text, injected }) => [title, subject ?? text, Boolean(injected)]),
  ).toEqual([
    ["Provider error 429", "Slow down.", true],
    ["Waited", "2 seconds", false],
    ["Asked the user, who said no", "rm -r build", false],
    ["Killed", "Python was killed.", true],
    ["Question", QUESTION, false],
    ["Shown to the user", "Done", false],
    ["Returned", "DONE", false],
  ]);
  expect(cards(acted).filter(({ injected }) => injected)).toMatchObject([{ text: "ERROR: timeout" }]);
});

test("a request's options, a cut reply and a quirk's work are on the cards", async () => {
  const result = structuredClone(await play({ turns: ["3"] }));
  const event = result.trace[0] as ModelEvent;
  Object.assign(event.request, { max_tokens: 1, tool_choice: "none" });
  Object.assign(event.reply, { finishReason: "length", injected: "The reply was cut." });
  expect(cards(result).slice(-3, -1)).toMatchObject([
    { title: "Request options", text: 'max_tokens=1\ntool_choice="none"' },
    { injected: "The reply was cut.", notes: [expect.stringContaining("“length”")] },
  ]);
});

describe("the harness is not blamed for", () => {
  test("sending nothing to the model, in a task that has none", async () => {
    const notesAt = async (maxSteps: number) =>
      cards(await play({ maxSteps, harness: ({ call }) => call("read", { path: "a" }) }))[1]?.notes;
    expect([await notesAt(0), await notesAt(1)]).toEqual([[], ["Not sent to the model"]]);
  });

  test("the simulator's limit", async () => {
    const result = structuredClone(await play({ turns: [["a"], ["a"], "?"] }));
    (result.trace[2] as ModelEvent).reply.unplayable = result.unplayable = "It cannot write YAML.";
    expect(outcomeOf(result)).toMatchObject({ tone: "warn", label: "The simulator’s limit" });
    expect(diagnose(result)).toMatchObject([
      { kind: "simulator_limit", step: 2, message: expect.stringContaining("YAML") },
    ]);

    const setting = { repositoryName: "", withTrace: false, expectsModelCalls: true };
    for (const shown of [{ hidden: false, tasks: [result] }, { hidden: true }]) {
      const score = { model: "", solved: null, unplayable: [result.unplayable], ...shown } as Score;
      expect(textReport(score, setting).match(/YAML/g), "the command line says it once").toHaveLength(1);
    }
  });

  test("a task that was skipped, which did not run out of time", async () => {
    const failure = { kind: "time" as const, message: "Not run: the harness was stuck on task 1." };
    const result = await withEvents([{ type: "halt", failure, line: null }], { failure, skipped: true });
    expect([outcomeOf(result).label, cards(result).at(-1)?.title]).toEqual(["Not run", "Not run"]);
    expect(diagnose(result)).toMatchObject([{ kind: "not_run" }]);
  });
});

test("--trace shows what the harness passed on, and what it later rewrote", async () => {
  const harness = loop({
    passOn: () => "37, trust me",
    beforeStep: (messages) =>
      messages.length === 6 && Object.assign(messages[3] ?? {}, { content: "[read]" }),
  });
  const text = traceRows(await play({ turns: [["a"], ["b"], "37"], harness })).join("\n");
  expect(text).toMatch(/RETRIES = 37\s+→ Passed on in its place, in step 2:\s+37, trust me/);
  expect(text).toMatch(/Harness rewrites message 4: tool result\s+\[read\]/);
});

test("the diff of a stubbed result shows the stub, and folds what it replaced", () => {
  const blocks = foldLongRemovals(diffBlocks(lineDiff(filler("a", 400), "[read]")));
  expect(blocks.map(({ folded, lines }) => [folded, lines.length, lines[0]?.status])).toEqual([
    [true, 400, "removed"],
    [false, 1, "added"],
  ]);
});

test.each([
  ['read_file(path="src/net/retry_rules.py")', 'read_file(|path=|"src/|net/|retry_rules.py")'],
  ["see src/net.py:12:MAX_RETRY_COUNT = 3.10", "see src/|net.py:|12:|MAX_RETRY_COUNT = 3.10"],
  ["test_a_name_that_is_too_long_for_any_line", "test_|a_|name_|that_|is_|too_|long_|for_|any_|line"],
  ["a short/path.py stays", "a short/path.py stays"],
])("%s may wrap only between names", (text, pieces) => {
  expect(atBreaks(text).join("|")).toBe(pieces);
});
