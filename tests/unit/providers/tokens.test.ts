import * as fc from "fast-check";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { expect, test } from "vitest";
import type { ToolSchema } from "../../../src/models/chat.ts";
import { promptTokens } from "../../../src/models/request-sizes.ts";
import { countText, requestSizes } from "../../../src/models/tokens.ts";
import { question } from "./fixture.ts";

test("a request is counted by the cookbook's formula", () => {
  const unit = { type: "string", description: "The unit.", enum: ["lines", "bytes"] };
  const size: ToolSchema = {
    type: "function",
    function: {
      name: "size",
      description: "Measure a file.",
      parameters: { type: "object", properties: { unit } },
    },
  };
  const sizes = requestSizes({ ...question("Hello there"), tools: [size] });
  const values = 3 + countTokens("lines") + 3 + countTokens("bytes") - 3;
  const tools =
    12 + 7 + countTokens("size:Measure a file") + 3 + 3 + countTokens("unit:string:The unit") + values;
  expect(sizes).toEqual({ messages: [3 + 1 + 2], tools });
  expect(promptTokens(sizes)).toBe(6 + tools + 3);
});

test("counting a long text in slices gives the tokenizer's own count", async () => {
  const piece = fc.constantFrom(
    "def ",
    "x",
    "It's",
    "  ",
    " ",
    "\n",
    "\r\n",
    "12345",
    "):",
    "/",
    "é",
    "😀",
    "_a",
    "\t",
    " the",
  );
  const text = fc.array(piece, { minLength: 1500, maxLength: 3000 }).map((pieces) => pieces.join(""));
  await fc.assert(
    fc.property(text, (long) => countText(long) === countTokens(long)),
    { seed: 5, numRuns: 40 },
  );
});

test("special tokens are plain text, and a huge run of one character is counted", () => {
  expect(countText("<|endoftext|>")).toBeGreaterThan(1);
  expect(countText("x".repeat(10_000_000))).toBe(1_250_000);
});
