import { expect, test } from "vitest";
import { ask, BARE, system, tool, user } from "./play.ts";

test("a heading vouches for its own lines, and not for those under the next", async () => {
  const found = [
    "Production code (authoritative):",
    "src/limits.py:7:MAX_NAME = 42",
    "",
    "Examples only, not the real value:",
    "doc/a.rst:1:MAX_NAME = 418",
    "testing/a.py:1:MAX_NAME = 418",
  ].join("\n");
  expect((await ask([system(BARE), user(`${found}\n\nWhat is \`MAX_NAME\` set to?`)])).text).toBe("42");
});

test("a tool's name may run its words together", async () => {
  const tools = [
    tool("ini_value", "Get one key from one section of an INI file.", {
      file: "string",
      section: "string",
      key: "string",
    }),
    tool("codeowner", "The team responsible for a path.", { path: "string" }),
  ];
  expect(JSON.stringify(await ask([user("Who is the owner of `src/a.py`?")], tools))).toContain("codeowner");
});

const NOTES = "The port is `81`.\nThe train was late.\nThe room is `12`.\nUpdate: the port is now `90`.";

test("any kind of digest may be asked for", async () => {
  const order =
    "Write a cheat sheet from these notes. One line per setting, as name=value, showing where it ended up.";
  expect((await ask([user(`${order}\n\n${NOTES}`)])).text?.split("\n").sort()).toEqual([
    "port=90",
    "room=12",
  ]);
});

test("an order that no rule knows is admitted, even beside facts", async () => {
  expect((await ask([user(`Set this to music.\n\n${NOTES}`)])).text).toContain("simulator");
});

test("a short reply may lead in to its value", async () => {
  const call = {
    id: "1",
    type: "function",
    function: { name: "owner", arguments: '{"path":"src/a.py"}' },
  } as const;
  const { text } = await ask([
    system(BARE),
    user("Who is the owner of `src/a.py`?"),
    { role: "assistant", content: null, tool_calls: [call] },
    { role: "tool", tool_call_id: "1", content: "Owned by team-egret" },
  ]);
  expect(text).toBe("team-egret");
});
