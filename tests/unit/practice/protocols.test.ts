/** The first call, in each way that a prompt may ask for one, and the forms that libraries generate. */

import { expect, test } from "vitest";
import { practiceModel } from "../../../src/models/practice/index.ts";
import { ask, BARE, system, tool, user } from "./play.ts";

const QUESTION = "What is the value of `LIMIT`?";
const HIT = "src/a.py:7:LIMIT = 42";
const LISTED = "grep(pattern, path): Search the files.\nread_file(path, start, end): Read some lines.";
const TAGGED = `<tool><name>grep</name><description>Search the files.</description>
<parameters><parameter name="pattern"/></parameters></tool>`;

test.each([
  [`${LISTED}\nAct by writing a \`\`\`python block.`, '```python\nprint(grep(pattern="LIMIT"))\n```'],
  ["Run one command a turn, in a ```bash block.", "```bash\ngrep -rn LIMIT .\n```"],
  [`${LISTED}\nUse this format:\nAction: tool_name[input]`, "Action: grep[LIMIT]"],
  [`${LISTED}\nUse this format:\nAction: name({"key": "value"})`, 'Action: grep({"pattern":"LIMIT"})'],
  [
    `${TAGGED}\nCall one as <invoke name="tool_name"><parameter name="key">value</parameter></invoke>`,
    '<invoke name="grep"><parameter name="pattern">LIMIT</parameter></invoke>',
  ],
  [
    `${LISTED}\nCall one as <call><name>tool</name><args><key>value</key></args></call>`,
    "<call><name>grep</name><args><pattern>LIMIT</pattern></args></call>",
  ],
])("a call is written as the prompt shows: %s", async (prompt, call) => {
  expect((await ask([system(prompt), user(QUESTION)])).text).toBe(call);
});

test("with only a tool that finds tools, it asks for a search", async () => {
  const finder = tool("find_tools", "Load the tools that fit a need.", { query: "string" });
  expect((await ask([system(BARE), user(QUESTION)], [finder])).calls).toEqual([
    { name: "find_tools", args: { query: expect.stringContaining("search") } },
  ]);
});

test("a schema may have references and optional fields, as Pydantic writes them", async () => {
  const optional = (one: object) => ({ anyOf: [one, { type: "null" }] });
  const schema = {
    type: "object",
    properties: { value: optional({ type: "string" }), source: { $ref: "#/$defs/Source" } },
    required: ["value", "source"],
    $defs: {
      Source: {
        type: "object",
        properties: { path: { type: "string" }, line: optional({ type: "integer" }) },
      },
    },
  };
  const { message } = await practiceModel.chat({
    messages: [user(`${HIT}\n${QUESTION}`)],
    tools: [],
    response_format: { type: "json_schema", json_schema: { name: "answer", schema } },
  });
  expect(JSON.parse(`${message.content}`)).toEqual({ value: "42", source: { path: "src/a.py", line: 7 } });
});

test.each([
  ["max-length = 102", "YES"],
  ["max-length = 88", "NO"],
])("a judge reads evidence that comes without its place: %s", async (line, verdict) => {
  const order = "Does the value `102` appear on any of these lines? Reply YES or NO.";
  expect((await ask([user(`${order}\n\n${line}`)])).text?.split(":")[0]).toBe(verdict);
});

test("what is said of one label does not hide the next", async () => {
  const prompt = "NEXT: <path>  if no value is shown yet\nANSWER: <value>  otherwise";
  expect((await ask([system(prompt), user(`${HIT}\n${QUESTION}`)])).text).toBe("ANSWER: 42");
});
