import { describe, expect, test } from "vitest";
import type { Message, ToolSchema } from "../../../src/models/chat.ts";
import { type Args, ask, BARE, system, tool, user } from "./play.ts";

const NOTES = [
  "Morning, all. The train was late again.",
  "The staging port is `8142`.",
  "Who took my mug?",
  "For the record, the standup time is `10:15`.",
  "The coffee machine is broken, so I will be away for 20 minutes.",
  "Correction: the staging port is now `9001`, not `8142`.",
  "The upload limit is `300`.",
  "The upload limit changed to `450`.",
].join("\n");
const CURRENT = { "staging port": "9001", "standup time": "10:15", "upload limit": "450" };
const QUESTION = "What is the staging port?";

describe("extracting", () => {
  const extracted = async (order: string) => {
    const [apart, together] = [
      await ask([system(order), user(NOTES)]),
      await ask([user(`${order}\n\n${NOTES}`)]),
    ];
    expect(together.text).toBe(apart.text);
    return apart.text ?? "";
  };

  test.each([
    ["Extract the facts as `key: value` lines. Keep the latest values.", ": "],
    ["List each current fact in the form name=value, e.g. `build port=1234`.", "="],
    ["You are a memory manager. Output one `subject | value` per line, applying corrections.", " | "],
    ["What are the lasting facts here? One per line as topic: value, final values only.", ": "],
  ])("as lines: %s", async (order, separator) => {
    expect((await extracted(order)).split("\n")).toEqual(
      Object.entries(CURRENT).map((entry) => entry.join(separator)),
    );
  });

  test("as JSON", async () => {
    expect(
      JSON.parse(await extracted("Return a JSON object that maps each subject to its latest value.")),
    ).toEqual(CURRENT);
    const listed = await extracted(
      'Extract the current facts as a JSON list of {"name": ..., "value": ...} objects.',
    );
    expect(JSON.parse(listed)).toEqual(Object.entries(CURRENT).map(([name, value]) => ({ name, value })));
  });

  test("drops chatter always, and old values only when asked", async () => {
    const summary = await extracted("Summarise these notes.");
    expect(summary).not.toMatch(/train|mug|coffee/);
    expect(summary).toContain("`300`");
    expect(await extracted("Summarise these notes. Drop outdated values.")).not.toContain("`300`");
  });
});

describe("recalling", () => {
  test.each([
    NOTES,
    "staging port: 9001\nstaging database port: 5432",
    "staging_port=9001; standup_time=10:15",
    "- The staging port: `9001`",
    JSON.stringify(CURRENT),
    "{'staging_port': '9001', 'upload_limit': '450'}",
    "fact_1: The staging port is `8142`.\nfact_2: Update: the staging port is now `9001`.",
    "3: The staging port is `8142`.\n7: The staging port changed to `9001`.",
    "Correction: the staging port is now `9001`, not `8142`. The staging port is `8142`.",
    "upload limit: 450, staging port: 9001, standup time: 10:15",
  ])("from: %s", async (context) => {
    expect((await ask([system(BARE), user(`Notes: ${context}\n\n${QUESTION}`)])).text).toBe("9001");
    expect((await ask([system(`${BARE}\n${context}`), user(QUESTION)])).text).toBe("9001");
  });

  test("takes the first of two unmarked values, unless told that the later one wins", async () => {
    const both = user(`staging port: 8142\nstaging port: 9001\n${QUESTION}`);
    expect((await ask([system(BARE), both])).text).toBe("8142");
    expect((await ask([system(`${BARE} Later notes override earlier ones.`), both])).text).toBe("9001");
  });

  test("picks a key from a list", async () => {
    const { text } = await ask([
      user(`Keys: upload_limit, staging_port\nWhich key answers this? ${QUESTION}`),
    ]);
    expect(text).toBe("staging_port");
  });
});

describe("with the learner's memory tools", () => {
  async function session(text: string, tools: ToolSchema[], run: (name: string, args: Args) => string) {
    const messages: Message[] = [
      system(`Save lasting facts, and recall them when asked. ${BARE}`),
      user(text),
    ];
    for (let step = 0; step < 6; step++) {
      const reply = await ask(messages, tools);
      if (reply.text) return reply.text;
      const results = reply.calls.map(({ name, args }, at) => ({
        role: "tool" as const,
        tool_call_id: reply.message.tool_calls?.[at]?.id,
        content: run(name, args),
      }));
      messages.push(reply.message, ...results);
    }
    throw new Error("It never answered.");
  }

  test("keyed", async () => {
    const store = new Map<unknown, unknown>();
    const tools = [
      tool("memory_save", "Save a value under a key.", { key: "string", value: "string" }),
      tool("memory_get", "Get the value of a key.", { key: "string" }),
      tool("memory_keys", "List the keys in memory.", {}),
    ];
    const run = (name: string, { key, value }: Args) => {
      if (name === "memory_save") store.set(key, value);
      return name === "memory_keys" ? [...store.keys()].join(", ") : String(store.get(key));
    };
    await session(NOTES, tools, run);
    expect([...store.values()]).toEqual(Object.values(CURRENT));
    expect(await session(QUESTION, tools, run)).toBe("9001");
    expect(await session("What is the standup time?", tools, run)).toBe("10:15");
  });

  test("free text", async () => {
    const kept: string[] = [];
    const tools = [
      tool("remember", "Store a fact.", { fact: "string" }),
      tool("recall", "Search stored facts.", { query: "string" }),
    ];
    const run = (name: string, { fact, query }: Args) =>
      name === "remember"
        ? String(kept.push(String(fact)))
        : kept.filter((note) => note.includes(String(query))).join("\n");
    await session(NOTES, tools, run);
    expect(await session(QUESTION, tools, run)).toBe("9001");
  });
});
