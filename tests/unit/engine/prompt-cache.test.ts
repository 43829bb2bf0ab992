import * as fc from "fast-check";
import { expect, test } from "vitest";
import { PromptCache } from "../../../src/engine/prompt-cache.ts";
import type { ChatRequest, ToolSchema } from "../../../src/models/chat.ts";
import { promptTokens } from "../../../src/models/request-sizes.ts";
import { requestSizes } from "../../../src/models/tokens.ts";

const words = (count: number) => "word ".repeat(count);
const tool = (name: string): ToolSchema => ({ type: "function", function: { name } });
const request = (texts: string[], tools: ToolSchema[] = []): ChatRequest => ({
  messages: texts.map((content) => ({ role: "user", content })),
  tools,
});

/** Sends the requests in turn, and gives what became of the last. The provider counts `scale` times our tokens. */
function lastOf(requests: ChatRequest[], scale = 1) {
  const cache = new PromptCache(0.1);
  const steps = requests.map((one) => {
    const size = promptTokens(requestSizes(one));
    const usage = { prompt_tokens: size * scale, completion_tokens: 0, total_tokens: size * scale };
    const stored = cache.store(one, cache.lookUp(one), size, usage);
    return { ...stored.cache, cached: stored.usage.cached_tokens ?? -1, size };
  });
  return steps[steps.length - 1];
}

test.each([
  [1000, 0, 0],
  [1030, 1024, 922],
  [1140, 1024, 922],
  [1160, 1152, 1037],
])("of a prefix of %i words, %i tokens are cached and %i not counted", (length, cached, saved) => {
  const last = lastOf([request([words(length)]), request([words(length), "more"])]);
  expect(last).toMatchObject({ step: 1, cached, saved });
  expect(last.difference).toBeUndefined();
});

test("the first difference ends the prefix, and is shown from the start of its word", () => {
  const at = (time: string) => request([`${words(1100)}It is ${time}. ${words(2000)}`]);
  const { cached, difference } = lastOf([at("11:00:03"), at("11:00:06")]);
  expect(cached).toBe(1024);
  expect(difference).toMatchObject({
    in: "messages",
    index: 0,
    after: expect.stringMatching(/It is $/),
    was: expect.stringMatching(/^11:00:03/),
    now: expect.stringMatching(/^11:00:06/),
  });
});

test("the tools come first, and any earlier request may match", () => {
  const [one, swapped] = [
    request([words(2000)], [tool("a"), tool("b")]),
    request([words(2000)], [tool("b"), tool("a")]),
  ];
  expect(lastOf([one, swapped])).toMatchObject({ cached: 0, difference: { in: "tools", index: 0 } });
  expect(lastOf([one, swapped, one])).toMatchObject({ step: 1, cached: 1920 });
});

test("a provider that counts more tokens has more of them cached", () => {
  expect(lastOf([request([words(600)]), request([words(600)])], 2).cached).toBe(1152);
});

test("what is cached is a whole number of steps, and never more than was sent", () => {
  const text = fc.tuple(fc.constantFrom(0, 600, 1100), fc.string({ unit: "grapheme", maxLength: 4 }));
  const texts = fc.array(
    text.map(([length, tail]) => words(length) + tail),
    { minLength: 1, maxLength: 3 },
  );
  const holds = fc.property(fc.array(texts, { minLength: 1, maxLength: 3 }), (all) => {
    const { cached, shared, size } = lastOf(all.map((one) => request(one)));
    expect(cached % 128).toBe(0);
    expect(cached).toBeLessThanOrEqual(shared);
    expect(shared).toBeLessThanOrEqual(size);
  });
  fc.assert(holds, { seed: 1, numRuns: 50 });
});
