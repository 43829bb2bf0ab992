import * as fc from "fast-check";
import { expect, test } from "vitest";
import type { Message } from "../../../src/models/chat.ts";
import { compareRuns } from "../../../src/trace/compare.ts";
import { diagnose } from "../../../src/trace/diagnose.ts";
import { PAGE_CHARACTERS, pagesOf, previewOf } from "../../../src/trace/folding.ts";
import { diffBlocks, lineDiff } from "../../../src/trace/line-diff.ts";
import { messageChanges } from "../../../src/trace/message-changes.ts";
import { readRun } from "../../../src/trace/run.ts";
import { excerpts, splitAtMatches } from "../../../src/trace/search.ts";
import { sectionsOf } from "../../../src/trace/sections.ts";
import { tokensByStep } from "../../../src/trace/token-breakdown.ts";
import { FOUND, filler, loop, play } from "./runs.ts";

const seeded = { seed: 7, numRuns: 150 };
const word = fc.constantFrom("a", "b", "c", "");
const messages = fc.array(
  fc.record<Message>({ role: fc.constantFrom("system", "user", "tool"), content: word }),
);

test("changes account for every message of both requests, once", async () => {
  const property = fc.property(messages, messages, (before, after) => {
    const changes = messageChanges(before, after);
    expect(changes.filter(({ index }) => index !== null).map(({ message }) => message)).toEqual(after);
    const origins = changes.flatMap((change) => {
      if (change.status === "added") return [];
      return change.status === "rewritten" ? change.before : change.message;
    });
    const sorted = (list: Message[]) => list.map((message) => JSON.stringify(message)).sort();
    expect(sorted(origins)).toEqual(sorted(before));
  });
  await fc.assert(property, seeded);
});

test("a diff holds both texts, and folds no change away", async () => {
  const lines = fc.array(fc.constantFrom("a", "b", " c"), { maxLength: 30 });
  const property = fc.property(lines, lines, (before, after) => {
    const diff = lineDiff(before.join("\r\n"), after.map((line) => `${line}\n`).join(""));
    expect(diff.filter(({ status }) => status !== "added").map(({ text }) => text)).toEqual(before);
    expect(diff.filter(({ status }) => status !== "removed").map(({ text }) => text)).toEqual(after);
    const blocks = diffBlocks(diff);
    expect(blocks.flatMap((block) => block.lines)).toEqual(diff);
    expect(blocks.some(({ folded, lines }) => folded && lines.some(({ status }) => status !== "kept"))).toBe(
      false,
    );
  });
  await fc.assert(property, seeded);
});

test("two large, unrelated texts still get a diff", () => {
  expect(lineDiff(filler("a", 20_000), filler("b", 20_000))).toHaveLength(40_000);
});

test("pages join to the text, and none is too long or splits a character", async () => {
  const property = fc.property(
    fc.string({ unit: fc.constantFrom("x", "\n", "😀"), minLength: 1 }),
    fc.nat(9000),
    (piece, times) => {
      const text = piece.repeat(times);
      const pages = pagesOf(text);
      expect(pages.join("") === text).toBe(true);
      expect(pages.every((page) => page.length <= PAGE_CHARACTERS && page.isWellFormed())).toBe(true);
      expect((previewOf(text) ?? text).length).toBeLessThanOrEqual(1200);
    },
  );
  await fc.assert(property, seeded);
});

test("any query is searched for as plain text", async () => {
  const property = fc.property(fc.string(), fc.string({ minLength: 1 }), fc.string(), (lead, query, tail) => {
    const text = lead + query + tail;
    const pieces = splitAtMatches(text, query);
    expect(pieces.join("")).toBe(text);
    expect(pieces[1]?.toLowerCase()).toBe(query.toLowerCase());
    expect(excerpts(text, query, 1)[0]?.toLowerCase()).toContain(query.toLowerCase());
  });
  await fc.assert(property, seeded);
});

test("every view copes with any run, and every failure gets a diagnosis", async () => {
  const scenes = fc.record({
    turns: fc.array(
      fc.oneof(
        fc.constantFrom("37", "5", "", "It is 37 or 5."),
        fc.string(),
        fc.array(word, { minLength: 1, maxLength: 3 }),
      ),
      { minLength: 1 },
    ),
    files: fc.record({ a: fc.constant(FOUND), b: fc.string(), c: fc.constant(filler("c", 40)) }),
    maxTokens: fc.constantFrom(50, 900, 10_000),
    keep: fc.nat(40),
  });
  const property = fc.property(scenes, async ({ keep, ...scene }) => {
    const result = await play({ ...scene, harness: loop({ passOn: (text) => text.slice(0, keep ** 2) }) });
    const shown = new Set(sectionsOf(readRun(result)).flatMap(({ cards }) => cards.map(({ at }) => at)));
    expect(result.trace.every((_, at) => shown.has(at))).toBe(true);
    const rows = tokensByStep(readRun(result));
    for (const { parts, total } of rows) expect(Object.values(parts).reduce((a, b) => a + b)).toBe(total);
    expect(rows.at(-1)?.running).toBe(result.tokens);
    expect(compareRuns(result, structuredClone(result)).flatMap((row) => row.differences)).toEqual([]);
    if (!result.passed) expect(diagnose(result)).not.toEqual([]);
  });
  await fc.assert(property, seeded);
});
