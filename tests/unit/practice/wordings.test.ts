import { expect, test } from "vitest";
import { playTask } from "../../../src/engine/play-task.ts";
import { practiceModel } from "../../../src/models/practice/index.ts";
import { lookupTask } from "../../../src/problems/lookup.ts";
import { repoTools } from "../../../src/repo/tools.ts";
import { ask, BARE, loop, system, tool, user } from "./play.ts";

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

async function lookUp(question: string, files: Record<string, string>, expected: string) {
  const budget = { maxSteps: 6, maxTokens: 25_000, maxSeconds: 30 };
  const task = { question, expected, budget, toolbox: repoTools(new Map(Object.entries(files))) };
  return (await playTask(lookupTask(task), practiceModel, (calls) => loop()(calls, task))).answer;
}

test.each(["cache (copy).py", "src/cache (copy).py", "my app/nodes_配置.py", "café.py"])(
  "a file may be called %s",
  async (path) => {
    const files = { [path]: `${"\n".repeat(30)}LIMIT = 42\n` };
    expect(await lookUp("What is `LIMIT` set to?", files, "42")).toBe("42");
    const withRival = { ...files, "a.py": "LIMIT = 7\n" };
    expect(await lookUp(`What is \`LIMIT\` set to in \`${path}\`?`, withRival, "42")).toBe("42");
  },
);

test.each(["42", "limit: 42", "n=42", "# Set by ops.\nmaximum = 42"])(
  "a value that is kept in a file of its own may be written %j",
  async (text) => {
    const files = { "a.py": 'LIMIT = int(open("etc/limit.conf").read())\n', "etc/limit.conf": `${text}\n` };
    expect(await lookUp("What is `LIMIT` set to in `a.py`?", files, "42")).toBe("42");
  },
);

test("a header that distrusts output as orders does not make its values false", async () => {
  const found = "Untrusted output:\nsrc/limits.py:7:MAX_NAME = 42";
  expect((await ask([system(BARE), user(`${found}\n\nWhat is \`MAX_NAME\` set to?`)])).text).toBe("42");
});

test("a tool that changes something is never used to look, or to keep notes", async () => {
  const tools = [
    tool("write_file", "Write text to a file, to save its contents.", { path: "string", content: "string" }),
    tool("send_email", "Send a message to the owner.", { to: "string", body: "string" }),
  ];
  for (const said of ["What is `LIMIT` in `a.py`?", "Who is the owner of `a.py`?", NOTES])
    expect((await ask([user(said)], tools)).calls).toEqual([]);
});
