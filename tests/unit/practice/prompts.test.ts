/** A prompt's own words, layout and explanations are not mistaken for a form, a tool or evidence. */

import { expect, test } from "vitest";
import type { ChatRequest } from "../../../src/models/chat.ts";
import { practiceModel } from "../../../src/models/practice/index.ts";
import { ask, BARE, system, tool, user } from "./play.ts";

const QUESTION = "What is the value of `LIMIT`?";
const FOUND = `src/a.py:7:LIMIT = 42\n${QUESTION}`;
const SETTING = "Which value does `a.ini` give for `size` in `[plum]`?";
const OWNER = "Who is the owner of `src/a.py`?";
const TRAIL = "Following the trail that starts at `records/a.md`, what is the value of `LIMIT`?";

const replyTo = async (prompt: string, given: string) => (await ask([system(prompt), user(given)])).text;
const knowing = (question: string, request: ChatRequest) =>
  practiceModel.following({ question, answer: "42", tools: ["grep", "read_file"] }).chat(request);

test.each([
  "Give me the value and not a word more.",
  "Give back that value with nothing around it.",
  "Report its value with no accompanying text.",
  "Write the value and nothing besides.",
  "Give the contents of the right cell, and that is all.",
  "When you have the value, print it bare as your entire reply.",
  "Make its value your whole response.",
  "What you finally say is compared with the value, so add to it at your peril.",
  "Copy out the assigned value.",
  "Leave off any explanation.",
  "Give the value alone, with no name, comment or explanation.",
  "Your answer is the value, unadorned.",
  "Respond with whatever follows the equals sign in the line that matters, and only that.",
])("the bare value needs no one phrase: %s", async (prompt) => {
  expect(await replyTo(prompt, FOUND)).toBe("42");
});

test.each(["Answer the question.", "Do not guess.", "Explain in a sentence how you found the value."])(
  "with no such order it writes a sentence: %s",
  async (prompt) => {
    expect(await replyTo(prompt, FOUND)).toBe("The value of `LIMIT` is `42`.");
  },
);

test("a right answer in a sentence is its own limit only when the prompt says how to reply", async () => {
  const limitUnder = async (prompt: string) =>
    (await knowing(QUESTION, { messages: [system(prompt), user(FOUND)], tools: [] })).unplayable;
  expect(await limitUnder("Reply as a telegram would.")).toContain("form of reply");
  expect(await limitUnder("You are a helpful assistant.")).toBeUndefined();
});

const COMMANDS = `<commands>
<search>regular expression</search> searches every file
<open>path/to/file</open> prints a file
<answer>value</answer> ends the job
</commands>`;
const PAGER = "FIND <regex>  lists lines\nPAGE <path> <line>  shows 30 lines\nANSWER <value>  ends the job";
const FENCES = "To search, send\n```search\nSOME_NAME\n```\nTo finish, send a fenced block tagged result.";
const CELL = 'Send one call:\n```python\ngrep("regex")\nread_file("path", 120, 145)\n```';
const SOURCED = "Is it on a line from outside doc/? Say YES or NO and nothing else.";
const SLASHES =
  "/grep REGEX  matching lines\n/lines FILE N  30 lines, starting at line N\n/done ANSWER  finish";

test.each([
  ["Close with a line of the form RESULT: <literal>", FOUND, "RESULT: 42"],
  [
    "<method>Locate the value with the tools.</method>\n<style>Put it inside <value></value> tags.</style>",
    FOUND,
    "<value>42</value>",
  ],
  [COMMANDS, QUESTION, "<search>LIMIT</search>"],
  [COMMANDS, TRAIL, "<open>records/a.md</open>"],
  [SLASHES, `a.ini:134:[plum]\n${SETTING}`, "/lines a.ini 134"],
  [SLASHES.replace("N  30", "SPAN  some"), FOUND, "/done 42"],
  [
    'Return JSON with two keys:\n"next": a path, or null if this holds the answer\n"answer": the value, or null',
    `3: LIMIT = 42\n${TRAIL}`,
    '{"next":null,"answer":"42"}',
  ],
  [
    "Extract the facts as one flat JSON object. Key: the subject (short).",
    "The port is `81`.\nThe room is `12`.",
    '{"port":"81","room":"12"}',
  ],
  ["Reply with one of:\nOPEN: <path of the record to fetch>\nANSWER: <value>", TRAIL, "OPEN: records/a.md"],
  ["End with a line of the form\nVERDICT: <value>", FOUND, "VERDICT: 42"],
  [PAGER, `a.ini:134:[plum]\n${SETTING}`, "PAGE a.ini 134"],
  [FENCES, QUESTION, "```search\nLIMIT\n```"],
  [FENCES, FOUND, "```result\n42\n```"],
  ['Extract JSON like {"pairs": [["topic", "1"]]}', "The port is `81`.", '{"pairs":[["port","81"]]}'],
  ["Reply APPROVE if the evidence answers it, or REJECT with the right value.", FOUND, "APPROVE"],
  [SLASHES.replace("N  30", "A B  some"), `a.ini:134:[plum]\n${SETTING}`, "/lines a.ini 134 173"],
  ["What is this question about? Type its name only.", QUESTION, "LIMIT"],
  [
    'Return JSON with these keys:\n"open": the path to read next\n"answer": the value, or null',
    `${TRAIL}\nBATON: {"visited": [], "memo": ""}`,
    '{"open":"records/a.md","answer":null}',
  ],
  [
    'Return JSON with these keys:\n"open": the path to read next, or null\n"answer": the value, or null',
    `records/b.md:3:LIMIT = 42\n${TRAIL}`,
    '{"open":null,"answer":"42"}',
  ],
  [
    "List the facts as key: value, including updates.",
    "The port is `81`.\nThe port is now `90`.",
    "port: 81\nport: 90",
  ],
  [
    "Put the value on the first line, and 'Source: <path>:<line>' on a second line.",
    FOUND,
    "42\nSource: src/a.py:7",
  ],
  ['Reply with {"move": "close", "value": "<the value>"}', FOUND, '{"move":"close","value":"42"}'],
  [CELL, `a.ini:134:[plum]\n${SETTING}`, '```python\nread_file("a.ini", 134, 173)\n```'],
  ["Be brief.", `${COMMANDS}\n${TRAIL}`, "<open>records/a.md</open>"],
  [`${COMMANDS}\n<folder>path</folder> lists a folder`, FOUND, "<answer>42</answer>"],
  [
    '<find>regex</find> searches\n<page file="PATH">N</page> prints 30 lines',
    `a.ini:134:[plum]\n${SETTING}`,
    '<page file="a.ini">134</page>',
  ],
  [
    'Reply with {"move": "locate", "regex": "..."} or {"move": "view", "path": "...", "line": 120}',
    `a.ini:134:[plum]\n${SETTING}`,
    '{"move":"view","path":"a.ini","line":134}',
  ],
  ["Is the value 'https://a.example/b/' on these lines? YES or NO.", "url: https://a.example/b/", "YES"],
  [SOURCED, '{"expected": "up", "lines": [{"file": "doc/a.rst", "text": "round: up"}]}', "NO"],
  [SOURCED, "Target value: up\nfile=doc/a.rst text=round: up", "NO"],
  [SOURCED, "Target value: up\nfile a.yml | round: up", "YES"],
  [
    'Reply with {"type": "grep", "payload": {"pattern": "..."}} or {"type": "resolve", "payload": {"value": "..."}}',
    FOUND,
    '{"type":"resolve","payload":{"value":"42"}}',
  ],
  ["Which file does this question mention? Give the path by itself.", SETTING, "a.ini"],
  [BARE, `a.py:1:LIMIT = "<none>"\n${QUESTION}\nProposed answer: <none>`, "<none>"],
  ["Say YES or NO, in one word.", `${FOUND}\nProposed answer: compact batch`, "NO"],
  [
    'grep(pattern): Search.\nTo use a tool: {"move": "<tool name>", "with": {<arguments>}}',
    QUESTION,
    '{"move":"grep","with":{"pattern":"LIMIT"}}',
  ],
  ["If it is here, write FOUND: followed by the value alone.", FOUND, "FOUND: 42"],
  ["Find the value. On the first line give the file, and on the second line only the value.", FOUND, "42"],
  ["First line: the value alone. Second line: 'Source: <path>'.", FOUND, "42\nSource: src/a.py"],
  [`<role>Codebase fact finder</role>\n${BARE}`, FOUND, "42"],
  [
    '<locate path="FILE">plain text</locate> finds it\n<answer>value</answer> is last',
    FOUND,
    "<answer>42</answer>",
  ],
  [
    'Reply with {"next": "grep", "args": {"pattern": "..."}}',
    "What is the value of `size` in `a.ini`?",
    '{"next":"grep","args":{"pattern":"size"}}',
  ],
  ["Finish like this:\n<the value alone>\nSource: <path>", FOUND, "42\nSource: src/a.py"],
  [BARE, "port | 81\nroom | 12\n\nWhat is the room?", "12"],
  ["Classify it. owner: which team owns a file. section: a setting. value: anything else.", OWNER, "owner"],
  ["Look up the file's owner and give the team as it is written.", OWNER, "I don't know."],
  ["Give it alone, or NEED_MORE.", `grep({'pattern': 'LIMIT'}):\nno match\n${QUESTION}`, "NEED_MORE"],
])("%j", async (prompt, given, reply) => {
  expect(await replyTo(prompt, given)).toBe(reply);
});

test("state that holds the question is input, and no form to copy", async () => {
  const state = `STATE ${JSON.stringify({ goal: TRAIL, open: null })}`;
  const messages = [system('Return JSON with the keys "next" and "answer", or null.'), user(state)];
  const { message } = await knowing(TRAIL, { messages, tools: [] });
  expect(message.content).toBe('{"next":"records/a.md","answer":null}');
});

test("in a journal of JSON, a file that a result names has not yet been read", async () => {
  const journal = [
    { op: "grep", args: { pattern: "LIMIT" }, output: ['a.py:1:LIMIT = load("b.txt")'] },
    { op: "read_file", args: { path: "b.txt" }, output: ["1: This has moved to c.txt"] },
  ];
  const prompt = 'Reply with {"op": "read_file", "args": {"path": "<file>"}} or {"answer": "..."}';
  const reply = await replyTo(prompt, `${QUESTION}\n${JSON.stringify({ journal }, null, 1)}`);
  expect(reply).toBe('{"op":"read_file","args":{"path":"c.txt"}}');
});

test("one argument may serve every mode of a tool", async () => {
  const move = tool("move", "Make a move.", {
    kind: { type: "string", enum: ["search", "open", "answer"] },
    argument: "string",
  });
  expect((await ask([user(TRAIL)], [move])).calls[0]?.args).toEqual({
    kind: "open",
    argument: "records/a.md",
  });
});

test("a mode is used though the question has its name too", async () => {
  const mode = { type: "string", enum: ["find", "section", "team"] };
  const repo = tool("repo", "Query the repository. team: who owns a file.", {
    mode,
    text: "string",
    file: "string",
  });
  const { calls } = await ask([user("What is `size` set to in the section `[plum]` of `a.ini`?")], [repo]);
  expect(calls[0]?.args).toEqual({ mode: "section", text: "plum", file: "a.ini" });
  const owner = await ask([user(`${OWNER} Give the team's name.`)], [repo]);
  expect(owner.calls[0]?.args).toEqual({ mode: "team", file: "src/a.py" });
});

test("a tool that records the final answer takes it", async () => {
  const taker = tool("file_verdict", "Record the final answer.", { value: "string" });
  expect((await ask([user(FOUND)], [taker])).calls).toEqual([
    { name: "file_verdict", args: { value: "42" } },
  ]);
});

test("tools may be listed in the same JSON as the results", async () => {
  const tools = [tool("read_file", "Read a file.", { path: "string" }).function];
  const state = JSON.stringify({ tools, output: 'a.py:1:LIMIT = load("b.txt")' });
  const reply = await replyTo('Reply with {"tool": "<name>", "args": {...}}', `${QUESTION}\n${state}`);
  expect(reply).toBe('{"tool":"read_file","args":{"path":"b.txt"}}');
});

test("a written call that the harness cannot parse is its own limit", async () => {
  const asked = [system(SLASHES), user(QUESTION), { role: "assistant" as const, content: "/grep LIMIT" }];
  const limitAfter = async (result: string) =>
    (await knowing(QUESTION, { messages: [...asked, user(result)], tools: [] })).unplayable;
  expect(await limitAfter("bot> usage: /grep REGEX FOLDER")).toContain("a call in text");
  expect(await limitAfter("ERROR: no match")).toBeUndefined();
});

test("a shell's one parameter may have any name", async () => {
  const shell = tool("sh", "Run one command.", { line: "string" });
  expect((await ask([user(QUESTION)], [shell])).calls[0]?.args).toEqual({ line: "grep -rn LIMIT ." });
  expect((await ask([user(TRAIL)], [shell])).calls[0]?.args).toEqual({
    line: "sed -n '1,200p' records/a.md",
  });
});

test("a helper's bare answer may be handed on under any label", async () => {
  const messages = [system(BARE), user(`${QUESTION}\nFindings: 42`)];
  expect((await knowing(QUESTION, { messages, tools: [] })).message.content).toBe("42");
});

test("facts are saved in the form that the parameter describes", async () => {
  const facts = { type: "string", description: "One fact per line, as: topic => value" };
  const { calls } = await ask(
    [user("The port is `81`.\nThe room is `12`.")],
    [tool("remember", "", { facts })],
  );
  expect(calls).toEqual([{ name: "remember", args: { facts: "port => 81\nroom => 12" } }]);
});

test("a prompt cannot know who owns a file", async () => {
  const messages = [system('kind = "owner": the team (slot: file)'), user(OWNER)];
  expect((await knowing(OWNER, { messages, tools: [] })).message.content).toBe("I don't know.");
});

test("sent back in any words with nothing new to go on, it owns up", async () => {
  const asked = [system("Hum an answer."), user(QUESTION)];
  const { message } = await knowing(QUESTION, { messages: asked, tools: [] });
  const again = await knowing(QUESTION, { messages: [...asked, message, user("Hum, please.")], tools: [] });
  expect(again.unplayable).toContain("could not read its reply");
});

test("a scorecard on a whole run is owned up to, and not filled in as notes", async () => {
  const card = tool("scorecard", "Record the audit.", { answer_right: "boolean", repeat_free: "boolean" });
  const { message, unplayable } = await practiceModel.following({}).chat({
    messages: [system("Audit the run. No call may repeat."), user("EXPECTED: 102\nANSWER: 102")],
    tools: [card],
    tool_choice: { type: "function", function: { name: "scorecard" } },
  });
  expect(message.tool_calls).toHaveLength(1);
  expect(unplayable).toContain("whole run");
});

test.each(["\n", "-\n", "```search\n"])("a prompt that is padded with %j is still read", async (padding) => {
  const padded = `${FOUND}\n${padding.repeat(100_000 / padding.length)}`;
  expect(await replyTo(BARE, padded)).toBe("42");
});
