/** One request each from designs that engineers reach for. */

import { expect, test } from "vitest";
import type { Message } from "../../../src/models/chat.ts";
import { ask, BARE, system, tool, user } from "./play.ts";

const QUESTION = "What is the value of `LIMIT`?";
const HITS = "doc/a.rst:1:LIMIT = 9\nsrc/a.py:7:LIMIT = 42\ndoc/b.rst:1:LIMIT = 9";
const NOTES = "The port is `81`.\nThe train was late.\nThe room is `12`.\nUpdate: the port is now `90`.";

const answered = (name: string, args: object, content: string): Message[] => [
  {
    role: "assistant",
    content: null,
    tool_calls: [{ id: name, type: "function", function: { name, arguments: JSON.stringify(args) } }],
  },
  { role: "tool", tool_call_id: name, content },
];

test.each([
  ["Put the final value in \\boxed{}.", "\\boxed{42}"],
  ["When done, wrap it in double square brackets, like [[7]].", "[[42]]"],
  ["Give the value in bold, as **value**.", "**42**"],
])("the answer is marked as asked: %s", async (order, reply) => {
  expect((await ask([system(order), user(`src/a.py:7:LIMIT = 42\n${QUESTION}`)])).text).toBe(reply);
});

test.each([
  ['Rate each hit. Those under doc/ are never real. Return {"scores": [...]}.', { scores: [0, 1, 0] }],
  [
    'List every assignment, as JSON: {"found": [{"path": "...", "value": "..."}]}',
    {
      found: [
        { path: "doc/a.rst", value: "9" },
        { path: "src/a.py", value: "42" },
        { path: "doc/b.rst", value: "9" },
      ],
    },
  ],
])("each hit gets an entry: %s", async (order, reply) => {
  expect(JSON.parse(`${(await ask([system(order), user(`${QUESTION}\n${HITS}`)])).text}`)).toEqual(reply);
});

test("a table of hits is read", async () => {
  const table = "| file | line | code |\n|---|---|---|\n| src/a.py | 7 | LIMIT = 42 |";
  expect((await ask([system(BARE), user(`${table}\n\n${QUESTION}`)])).text).toBe("42");
});

test.each([
  ["Produce a Markdown table of the current values.", "| room | 12 |"],
  ['Emit operations, one per line: "SET key value" for each fact.', "SET room 12"],
])("facts are written as asked: %s", async (order, line) => {
  expect((await ask([system(order), user(NOTES)])).text?.split("\n")).toContain(line);
});

test("a tool that takes the answer may send the model back in any words", async () => {
  const tools = [
    tool("grep", "Search the files.", { pattern: "string" }),
    tool("conclude", "Hand back the value.", { value: "string" }),
  ];
  const messages = [
    user(QUESTION),
    ...answered("grep", { pattern: "LIMIT" }, HITS),
    ...answered("conclude", { value: "9" }, "That is documentation. Pick the line in the code."),
  ];
  expect((await ask(messages, tools)).calls).toEqual([{ name: "conclude", args: { value: "42" } }]);
});

const SETTING = "Which value does `a.ini` give for `size` in `[plum]`?";

test.each(["Section spans lines 134-150.", '{"start_line": 134, "end_line": 150}'])(
  "a section's place may be told in words: %s",
  async (told) => {
    const tools = [
      tool("locate_section", "Tell which lines a section occupies.", { path: "string", section: "string" }),
      tool("read_lines", "Read some lines.", { path: "string", first: "integer", last: "integer" }),
    ];
    const messages = [user(SETTING), ...answered("locate_section", { path: "a.ini", section: "plum" }, told)];
    expect((await ask(messages, tools)).calls).toMatchObject([{ name: "read_lines", args: { first: 134 } }]);
  },
);

test.each([
  [SETTING, "setting"],
  [QUESTION, "constant"],
  ["Who is the owner of `src/a.py`?", "owner"],
])("a tool's mode is chosen by the kind of question: %s", async (question, kind) => {
  const lookup = tool("lookup", "Look up a fact about the repository.", {
    kind: { type: "string", enum: ["owner", "constant", "setting"] },
    name: "string",
    section: "string",
    file: "string",
  });
  expect((await ask([user(question)], [lookup])).calls[0]?.args).toMatchObject({ kind });
});

test("a tag is known by its attributes and by what the prompt says of it", async () => {
  const prompt = `Emit one tag a turn:
<where>regex</where> searches the repository
<lines file="path" from="10" to="40"/> shows those lines
<answer>bare value</answer> ends the job`;
  const first = await ask([system(prompt), user(SETTING)]);
  expect(first.text).toBe("<where>plum</where>");
  const second = await ask([system(prompt), user(SETTING), first.message, user("a.ini:134:[plum]")]);
  expect(second.text).toMatch(/^<lines file="a.ini" from="134"/);
});

test.each([
  ["42", "YES"],
  ["9", "NO"],
])("a judge looks for the quoted text %s outside the folders that it is told of", async (value, verdict) => {
  const order = `Does '${value}' appear on a line whose file is outside 'doc/'? Say YES or NO and nothing else.`;
  expect((await ask([user(`${HITS}\n\n${order}`)])).text).toBe(verdict);
});

test("corrections are left for the harness to apply, when it asks for that", async () => {
  const order = "Extract the facts as key: value, with each update as its own entry.";
  expect((await ask([system(order), user(NOTES)])).text).toBe("port: 81\nroom: 12\nport: 90");
});

const RECORD = "1: We met.\n2: Next record: records/b.md\n3: We left.";
const TRAIL = "Following the trail that starts at `records/a.md`, what is the value of `LIMIT`?";
const COUNTS = [
  { line: "src/a.py:7:LIMIT = 9", seen_in: 1 },
  { line: "src/a.py:7:LIMIT = 42", seen_in: 4 },
];

test.each([
  [
    'Ask in one line:\nCALL grep {"pattern": "..."}\nor end with\nDONE <value>',
    QUESTION,
    'CALL grep {"pattern":"LIMIT"}',
  ],
  ["Give the value alone, or NEED_MORE.", `${QUESTION}\na.py:1:LIMIT = load("b.txt")`, "NEED_MORE"],
  [
    "Update the state. Return JSON with the same keys.",
    `${TRAIL}\nState: {"next": "records/a.md", "answer": null}\n${RECORD}`,
    '{"next":"records/b.md","answer":null}',
  ],
  ['Reply with one Python call:\nlookup("NAME")\nfinish("value")', QUESTION, 'lookup("LIMIT")'],
  ['Reply with {"read": "<path>"} or {"value": "..."}', TRAIL, '{"read":"records/a.md"}'],
  ["<result>the bare value</result> ends the job", `a.py:1:LIMIT = 42\n${QUESTION}`, "<result>42</result>"],
  ["Be brief.", `Write:\nFinal Answer: the bare value\n\n${QUESTION}`, "Final Answer: I don't know."],
  [
    'Return each fact, like [{"topic": "...", "now": "..."}]',
    "The port is `81`.",
    '[{"topic":"port","now":"81"}]',
  ],
  ["Print it alone.", `a.py:1:LIMIT = 42\n${QUESTION}`, "42"],
  [
    'Reply in JSON with "kind" ("name" or "section") and "term" (the name, or else the section).',
    SETTING,
    '{"kind":"section","term":"plum"}',
  ],
  ["List the current facts as key: value, one per statement.", NOTES, "port: 81\nroom: 12\nport: 90"],
  ["One line matters. Reply with its line number.", `${TRAIL}\n${RECORD}`, "2"],
  ["Which entry is asked about? Answer with the number.", "1) room\n2) port\n\nWhat is the port?", "2"],
  ["A hit under doc/ is a DECOY, and any other is REAL. One word.", "doc/a.rst:1:LIMIT = 9", "DECOY"],
  [BARE, `${JSON.stringify(COUNTS)}\n${QUESTION}`, "42"],
])("%s", async (order, given, reply) => {
  expect((await ask([system(order), user(given)])).text).toBe(reply);
});
