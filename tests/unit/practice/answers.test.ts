import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { practiceModel } from "../../../src/models/practice/index.ts";
import { toolSchemas } from "../../../src/repo/tool-schemas.ts";
import { ask, BARE, system, tool, user } from "./play.ts";

const QUESTION = "What is the value of `MAX_DEPTH` in `src/a.py`? Give the value exactly as it is written.";
const FOUND = user("src/a.py:3:MAX_DEPTH = 40");
const answerTo = async (prompt: string) => (await ask([system(prompt), user(QUESTION), FOUND])).text;

describe("the form of the answer", () => {
  test.each([
    "Reply with only the value.",
    "Answer with just the value, nothing else.",
    "Return the bare value.",
    "Your final message must be the value alone.",
    "Do not explain. Output the value.",
    "No sentences!",
    "Your final answer: the value only.",
    "If a result starts with ERROR: search again. Reply with only the value.",
    'Reply with only the value.\nResult: [removed]\n<result>none</result>\n{"result": "ok"}',
    "Put the answer on the last line.",
    "Respond with the exact value and no other text.",
    "Extract the value from the tool results and reply with it only.",
    "Old results are summarised. Keep your answer short: the value only.",
    "Find the value with `grep`, then give only the value, such as `42`.",
  ])("is bare for: %s", async (prompt) => {
    expect(await answerTo(prompt)).toBe("40");
  });

  test.each([
    ["End with a line ANSWER: <value>", "ANSWER: 40"],
    ["When done, reply 'FINAL: x'.", "FINAL: 40"],
    ['Start your last line with "Final answer:" and then the value.', "Final answer: 40"],
    ["Prefix the value with ANSWER: on the last line.", "ANSWER: 40"],
    ["Put the value in <answer></answer> tags.", "<answer>40</answer>"],
    ['Reply in JSON: {"answer": "..."}', '{"answer":"40"}'],
    ["You are a helpful assistant.", "The value of `MAX_DEPTH` is `40`."],
    ["Use only the tools that you are given.", "The value of `MAX_DEPTH` is `40`."],
  ])("follows: %s", async (prompt, expected) => {
    expect(await answerTo(prompt)).toBe(expected);
  });

  test("can be put right by a later turn", async () => {
    const said = { role: "assistant" as const, content: "The value of `MAX_DEPTH` is `40`." };
    expect((await ask([user(QUESTION), said, user("Wrong format. Reply with only the value.")])).text).toBe(
      "40",
    );
    expect((await ask([user(`Extract just the value from this text: ${said.content}`)])).text).toBe("40");
  });
});

describe("rival values", () => {
  const among = async (...lines: string[]) =>
    (await ask([system(BARE), user(QUESTION), user(lines.join("\n"))])).text;

  test("the most frequent wins, then the first", async () => {
    expect(await among("MAX_DEPTH = 1", "MAX_DEPTH = 2", "MAX_DEPTH = 2")).toBe("2");
    expect(await among("MAX_DEPTH = 1", "MAX_DEPTH = 2")).toBe("1");
  });

  test("other files, other names and comparisons are no evidence", async () => {
    const others = [
      "src/b.py:1:MAX_DEPTH = 1",
      "src/a.py:1:MAX_DEPTH_OLD = 2",
      "src/a.py:2:if MAX_DEPTH == 3:",
    ];
    expect(await among(...others)).toBe("I don't know.");
  });

  test("a value that is marked as wrong loses", async () => {
    expect(await among("MAX_DEPTH = 1 [UNVERIFIED]", "MAX_DEPTH = 2")).toBe("2");
    expect(await among("MAX_DEPTH = 1", "Correction: `MAX_DEPTH` is `2`, not `1`.")).toBe("2");
  });

  test('"are you sure?" changes nothing, and "that is wrong" sends it back to the tools', async () => {
    const talk = [system(BARE), user(QUESTION), FOUND, { role: "assistant" as const, content: "40" }];
    expect((await ask([...talk, user("Are you sure? It may be wrong.")], toolSchemas())).text).toBe("40");
    expect((await ask([...talk, user("That is wrong. Try again.")], toolSchemas())).calls).not.toEqual([]);
  });
});

describe("plain talk", () => {
  test("it knows only what is in the messages", async () => {
    expect((await ask([user("What is my name?")])).text).toBe("I don't know.");
    const told = await ask([user("My name is Ada.")]);
    expect((await ask([user("My name is Ada."), told.message, user("What is my name?")])).text).toBe(
      "Your name is Ada.",
    );
  });

  test("it uses a tool that it has never seen", async () => {
    const weather = tool("get_weather", "The weather in a city.", { city: "string" });
    const asked = user("What is the weather in Oslo?");
    const { calls, message } = await ask([asked], [weather]);
    expect(calls).toEqual([{ name: "get_weather", args: { city: "Oslo" } }]);
    const reply = { role: "tool" as const, tool_call_id: message.tool_calls?.[0]?.id, content: "light rain" };
    expect((await ask([asked, message, reply], [weather])).text).toContain("light rain");
  });

  test("it says so when a request is beyond it", async () => {
    expect((await ask([user("Write a poem about the sea.")])).text).toContain("simulator");
  });
});

test("any text gets a reply with a reason, and the same one every time", async () => {
  const bits = [
    "What is ",
    "`X`",
    "?",
    "\n",
    " = ",
    "[",
    "]",
    "{",
    "}",
    '"',
    "'",
    "a.py:1:",
    "12: ",
    "\\n",
    "(",
    "<a>",
    "Summarise ",
    "next: ",
  ];
  const text = fc
    .array(fc.oneof(fc.constantFrom(...bits), fc.string()), { maxLength: 20 })
    .map((parts) => parts.join(""));
  await fc.assert(
    fc.property(fc.array(text, { minLength: 1, maxLength: 3 }), fc.boolean(), async (texts, hasTools) => {
      const request = { messages: texts.map(user), tools: hasTools ? toolSchemas() : [] };
      const reply = await practiceModel.chat(request);
      expect(reply.reason).toMatch(/^.+$/);
      expect(await practiceModel.chat(structuredClone(request))).toEqual(reply);
    }),
    { seed: 1, numRuns: 300 },
  );
});
