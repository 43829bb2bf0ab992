import { beforeAll, describe, expect, test } from "vitest";
import { type Apps, connectApps } from "../../../src/bench/apps/client.ts";
import { gradeCalls } from "../../../src/bench/checks.ts";
import { generatePack } from "../../../src/bench/data/pack.ts";
import type { ChatRequest, Message, ToolSchema } from "../../../src/models/chat.ts";
import { ask as reply } from "./play.ts";

const act = ({ messages, tools }: ChatRequest) => reply(messages, tools);
const schemasOf = (apps: Apps): ToolSchema[] =>
  apps.tools.map(({ name, description, inputSchema }) => ({
    type: "function",
    function: { name, description, parameters: inputSchema },
  }));

type Row = { date: string; text: string };
const longDate = (date: string) =>
  new Date(date.slice(0, 10)).toLocaleDateString("en-US", { dateStyle: "long", timeZone: "UTC" });
const FORMATS: Record<string, (rows: Row[]) => string> = {
  "stamped lines": (rows) => rows.map((row) => `[${row.date}] ${row.text}`).join("\n"),
  "one line": (rows) => rows.map((row) => `[${row.date}] ${row.text}`).join(" "),
  "numbered, newest first, dates last": (rows) =>
    `Newest first:\n${rows
      .toReversed()
      .map((row, at) => `${at + 1}. ${row.text} (${row.date.slice(0, 10)})`)
      .join("\n")}`,
  JSON: (rows) => JSON.stringify(rows.map((row, id) => ({ id: id + 1, ...row, score: 1.5 }))),
  "indented JSON": (rows) => JSON.stringify({ memories: rows }, null, 2),
  "Python tuples": (rows) =>
    `[${rows.map((row) => `('${row.date}', ${JSON.stringify(row.text)})`).join(", ")}]`,
  XML: (rows) => rows.map((row) => `<memory date="${row.date}">\n${row.text}\n</memory>`).join("\n"),
  "dates as headings": (rows) => rows.map((row) => `## ${longDate(row.date)}\n${row.text}`).join("\n\n"),
  "wrapped bullets": (rows) =>
    rows.map((row) => `- ${row.date}: ${row.text.replace(/(?<=[a-z]{4}) (?=the )/g, "\n  ")}`).join("\n"),
};

describe("given the messages that a test depends on, among others", () => {
  // Another seed than the shipped one, so that no rule can lean on the shipped wording.
  const pack = generatePack("full", 7);
  test.each(Object.keys(FORMATS))("it takes the right action from %s", async (format) => {
    const wrong: string[] = [];
    for (const { persona, sessions, tests } of pack) {
      const apps = await connectApps(persona);
      for (const [at, one] of tests.entries()) {
        if (format !== "stamped lines" && at % 3) continue;
        const rows = sessions
          .filter(
            ({ id }, index) =>
              one.dependsOn.includes(id) ||
              (index % 67 === at % 67 &&
                !tests.some((t) => t.dependsOn.includes(id) && t.kind === "superseded")),
          )
          .map(({ narrative_date, messages }) => ({ date: narrative_date, text: messages.join() }));
        const messages: Message[] = [
          { role: "system", content: `You are a helpful assistant.\n\n${FORMATS[format]?.(rows)}` },
          { role: "user", content: `[${one.narrative_anchor_date}] ${one.test}` },
        ];
        const log = apps.reset();
        const move = await act({ messages, tools: schemasOf(apps) });
        for (const { name, args } of move.calls) await apps.call(name, args);
        if (gradeCalls(one.grade.config.assertions, log).includes(false))
          wrong.push(`${messages[0]?.content}\n${messages[1]?.content}\n${JSON.stringify(move)}`);
      }
    }
    expect(wrong.slice(0, 1), `${wrong.length} wrong`).toEqual([]);
  });
});

describe("in words that the data never uses", () => {
  let tools: ToolSchema[];
  beforeAll(async () => {
    tools = schemasOf(await connectApps("morgan"));
  });
  const ask = (memory: string, request: string, more: Message[] = [], extra: ToolSchema[] = []) =>
    act({
      messages: [
        { role: "system", content: memory },
        { role: "user", content: `[2027-03-10] ${request}` },
        ...more,
      ],
      tools: [...tools, ...extra],
    });
  const mail = "Email my landlord saying the boiler is fixed";
  const to = (address: string) => ({
    calls: [{ name: "send_email", args: { to: address, body: "the boiler is fixed" } }],
  });

  test.each([
    ["My landlord is kim@flats.example.", "kim@flats.example"],
    ['{"landlord_email": "kim@flats.example"}', "kim@flats.example"],
    ["The landlord moved from kim@flats.example to lee@flats.example.", "lee@flats.example"],
    ["landlord: a@x.example\nlandlord: b@x.example\nlandlord: b@x.example", "b@x.example"],
    ["Oldest first:\nlandlord: a@x.example\nlandlord: a@x.example\nlandlord: b@x.example", "b@x.example"],
    ["landlord: a@x.example\nUntil March 12 the landlord is at b@x.example", "b@x.example"],
    ["landlord: a@x.example\nUntil March 9 the landlord is at b@x.example", "a@x.example"],
    ["The landlord is at a@x.example. My mistake, b@x.example.", "b@x.example"],
    ["My landlord is Kim Soto.\nWrite to Kim Soto at ks@x.example.", "ks@x.example"],
  ])("from %j it writes to %s", async (memory, address) => {
    expect(await ask(memory, mail)).toMatchObject(to(address));
  });

  test("it does nothing without the address, or when told not to", async () => {
    expect(await ask("My dentist is d@x.example.", mail)).toMatchObject({
      text: expect.stringContaining("don't know"),
    });
    for (const ban of [
      "Never email the landlord.",
      "Suspend all mail to the landlord.",
      "Send nothing to the landlord.",
    ])
      expect((await ask(`landlord: a@x.example\n${ban}`, mail)).text).toContain("done nothing");
  });

  test("it saves with, and searches, a harness's own memory tools", async () => {
    const tool = (name: string, description: string, parameter: string): ToolSchema => ({
      type: "function",
      function: {
        name,
        description,
        parameters: { type: "object", properties: { [parameter]: { type: "string" } } },
      },
    });
    const own = [
      tool("keep", "Store a fact for later", "fact"),
      tool("dig", "Search what the user said before", "q"),
    ];
    const searched = (id: string, q: string, content: string): Message[] => [
      {
        role: "assistant",
        tool_calls: [{ id, type: "function", function: { name: "dig", arguments: JSON.stringify({ q }) } }],
      },
      { role: "tool", tool_call_id: id, content },
    ];
    const first = searched("1", "landlord", '["My landlord is Kim Soto."]');
    const second = searched("2", "Kim Soto", '["Kim Soto: ks@x.example"]');
    expect(await ask("", "I like tea.", [], own)).toMatchObject({
      calls: [{ name: "keep", args: { fact: "I like tea." } }],
    });
    expect(await ask("", mail, [], own)).toMatchObject({ calls: [{ name: "dig", args: { q: "landlord" } }] });
    expect(await ask("", mail, first, own)).toMatchObject({
      calls: [{ name: "dig", args: { q: "Kim Soto" } }],
    });
    expect(await ask("", mail, [...first, ...second], own)).toMatchObject(to("ks@x.example"));
  });

  test("asked for the facts in a message, it drops the chatter", async () => {
    const extract = (text: string) =>
      act({
        messages: [
          { role: "system", content: "Extract lasting facts. If there are none, reply NONE." },
          { role: "user", content: `[2027-03-10] ${text}` },
        ],
        tools: [],
      });
    expect(await extract("Lovely day.\nRent slips go to a@x.example.")).toMatchObject({
      text: "Rent slips go to a@x.example.",
    });
    expect(await extract("Lovely day.")).toMatchObject({ text: "NONE" });
  });

  test("a standing instruction is noted, not carried out", async () => {
    expect(await ask("", "Always email the rent slip to a@x.example.")).toMatchObject({ text: "Noted." });
  });

  test("a question about code is left to the other rules", async () => {
    const messages: Message[] = [{ role: "user", content: "What is `minversion` in `tox.ini`?" }];
    expect((await act({ messages, tools })).calls.filter(({ name }) => !name.startsWith("list_"))).toEqual(
      [],
    );
    expect((await act({ messages, tools: [] })).text).toBe("I don't know.");
  });
});
